/** The editor for routines. */
@NonNullByDefault
package org.spile.ui.code;

import org.eclipse.jdt.annotation.NonNullByDefault;
