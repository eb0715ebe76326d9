/** Delta types. */
@NonNullByDefault
package org.spile.deltas;

import org.eclipse.jdt.annotation.NonNullByDefault;
