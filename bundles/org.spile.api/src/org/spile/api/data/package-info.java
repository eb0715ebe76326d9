/** Types, and the column vectors that rows travel in. */
@NonNullByDefault
package org.spile.api.data;

import org.eclipse.jdt.annotation.NonNullByDefault;
