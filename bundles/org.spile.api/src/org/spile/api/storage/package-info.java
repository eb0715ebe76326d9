/** Writing: storages, file formats and the commit. */
@NonNullByDefault
package org.spile.api.storage;

import org.eclipse.jdt.annotation.NonNullByDefault;
