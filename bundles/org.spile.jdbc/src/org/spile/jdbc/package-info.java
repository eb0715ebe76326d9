/** Drivers, connections and dialects: the only place that writes SQL for users' databases. */
@NonNullByDefault
package org.spile.jdbc;

import org.eclipse.jdt.annotation.NonNullByDefault;
