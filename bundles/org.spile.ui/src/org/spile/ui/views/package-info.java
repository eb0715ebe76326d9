/** The views below the editors. */
@NonNullByDefault
package org.spile.ui.views;

import org.eclipse.jdt.annotation.NonNullByDefault;
