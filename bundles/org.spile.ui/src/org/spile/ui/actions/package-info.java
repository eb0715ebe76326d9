/** What the menus and buttons do. */
@NonNullByDefault
package org.spile.ui.actions;

import org.eclipse.jdt.annotation.NonNullByDefault;
