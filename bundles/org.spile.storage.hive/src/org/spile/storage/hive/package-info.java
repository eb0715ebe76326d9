/** Hive and Impala: external tables over files that Spile commits. */
@NonNullByDefault
package org.spile.storage.hive;

import org.eclipse.jdt.annotation.NonNullByDefault;
