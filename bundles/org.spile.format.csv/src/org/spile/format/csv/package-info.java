/** CSV as RFC 4180 describes it, in UTF-8 with line feeds. */
@NonNullByDefault
package org.spile.format.csv;

import org.eclipse.jdt.annotation.NonNullByDefault;
