/** Hadoop's client and Parquet, embedded; and the file store for HDFS. */
@NonNullByDefault
package org.spile.hadoop;

import org.eclipse.jdt.annotation.NonNullByDefault;
