/** What a delta type is given, and what it answers. */
@NonNullByDefault
package org.spile.api.delta;

import org.eclipse.jdt.annotation.NonNullByDefault;
