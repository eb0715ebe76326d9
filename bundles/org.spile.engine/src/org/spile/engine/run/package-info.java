/** Running extractors. */
@NonNullByDefault
package org.spile.engine.run;

import org.eclipse.jdt.annotation.NonNullByDefault;
