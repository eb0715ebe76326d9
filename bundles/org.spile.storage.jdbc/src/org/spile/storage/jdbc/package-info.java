/** Tables in H2, PostgreSQL and MariaDB. */
@NonNullByDefault
package org.spile.storage.jdbc;

import org.eclipse.jdt.annotation.NonNullByDefault;
