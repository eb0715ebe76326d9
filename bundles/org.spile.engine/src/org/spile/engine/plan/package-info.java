/** Turns an extractor into what the runtime executes. */
@NonNullByDefault
package org.spile.engine.plan;

import org.eclipse.jdt.annotation.NonNullByDefault;
