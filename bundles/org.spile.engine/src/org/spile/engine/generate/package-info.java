/** Cuts an extractor's rows into variants. */
@NonNullByDefault
package org.spile.engine.generate;

import org.eclipse.jdt.annotation.NonNullByDefault;
