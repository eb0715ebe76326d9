/** A folder of CSV and xlsx files, as people save them. */
@NonNullByDefault
package org.spile.source.file;

import org.eclipse.jdt.annotation.NonNullByDefault;
