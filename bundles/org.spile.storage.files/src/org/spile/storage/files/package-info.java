/** The binary storage: files on a disk or on HDFS. */
@NonNullByDefault
package org.spile.storage.files;

import org.eclipse.jdt.annotation.NonNullByDefault;
