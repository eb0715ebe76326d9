/** Transfer rules for any source. */
@NonNullByDefault
package org.spile.rules;

import org.eclipse.jdt.annotation.NonNullByDefault;
