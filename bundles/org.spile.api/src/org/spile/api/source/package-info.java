/** Reading: sources, queries and delta types. */
@NonNullByDefault
package org.spile.api.source;

import org.eclipse.jdt.annotation.NonNullByDefault;
