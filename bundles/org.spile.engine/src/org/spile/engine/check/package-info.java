/** Findings: what is wrong with a definition, and how to mend it. */
@NonNullByDefault
package org.spile.engine.check;

import org.eclipse.jdt.annotation.NonNullByDefault;
