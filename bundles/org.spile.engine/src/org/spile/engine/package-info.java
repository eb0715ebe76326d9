/** One class for each thing that a user can do. The workbench and the command line only call these. */
@NonNullByDefault
package org.spile.engine;

import org.eclipse.jdt.annotation.NonNullByDefault;
