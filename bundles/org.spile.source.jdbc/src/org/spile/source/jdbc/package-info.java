/** Tables and views of any database, as they are. */
@NonNullByDefault
package org.spile.source.jdbc;

import org.eclipse.jdt.annotation.NonNullByDefault;
