/** Tables as files: the layout, the lock and the only file commit, over any {@link org.spile.files.FileStore}. */
@NonNullByDefault
package org.spile.files;

import org.eclipse.jdt.annotation.NonNullByDefault;
