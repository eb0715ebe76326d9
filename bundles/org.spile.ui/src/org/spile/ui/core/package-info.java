/** What all parts share: the open workspace, background work, icons. */
@NonNullByDefault
package org.spile.ui.core;

import org.eclipse.jdt.annotation.NonNullByDefault;
