/** Parquet with Snappy. Pages are encoded here a batch at a time; the library builds the file around them. */
@NonNullByDefault
package org.spile.format.parquet;

import org.eclipse.jdt.annotation.NonNullByDefault;
