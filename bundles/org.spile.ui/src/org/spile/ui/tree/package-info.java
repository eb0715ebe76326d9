/** The trees on the left. */
@NonNullByDefault
package org.spile.ui.tree;

import org.eclipse.jdt.annotation.NonNullByDefault;
