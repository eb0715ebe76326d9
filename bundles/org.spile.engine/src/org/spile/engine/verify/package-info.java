/** Comparing a target with its source, and mending it. */
@NonNullByDefault
package org.spile.engine.verify;

import org.eclipse.jdt.annotation.NonNullByDefault;
