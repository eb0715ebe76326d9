/** Making and changing definitions. */
@NonNullByDefault
package org.spile.engine.edit;

import org.eclipse.jdt.annotation.NonNullByDefault;
