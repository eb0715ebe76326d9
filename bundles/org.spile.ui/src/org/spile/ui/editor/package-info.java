/** The editors of definitions. */
@NonNullByDefault
package org.spile.ui.editor;

import org.eclipse.jdt.annotation.NonNullByDefault;
