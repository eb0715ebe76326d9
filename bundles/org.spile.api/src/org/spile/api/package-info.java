/** What contributions implement and the values that they exchange. Plain Java: no EMF, no Eclipse. */
@NonNullByDefault
package org.spile.api;

import org.eclipse.jdt.annotation.NonNullByDefault;
