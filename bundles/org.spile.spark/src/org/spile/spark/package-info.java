/** Runs splits as Spark tasks. */
@NonNullByDefault
package org.spile.spark;

import org.eclipse.jdt.annotation.NonNullByDefault;
