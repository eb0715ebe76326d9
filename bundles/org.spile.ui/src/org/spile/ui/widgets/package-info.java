/** Forms, grids and value help: the building blocks of editors and dialogs. */
@NonNullByDefault
package org.spile.ui.widgets;

import org.eclipse.jdt.annotation.NonNullByDefault;
