/** The workbench's window. Parts bind to the engine's operations and show their results. */
@NonNullByDefault
package org.spile.ui;

import org.eclipse.jdt.annotation.NonNullByDefault;
