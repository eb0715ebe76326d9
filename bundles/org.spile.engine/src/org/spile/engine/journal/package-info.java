/** The history of requests. It is only history: locks, numbers and delta state live in the target. */
@NonNullByDefault
package org.spile.engine.journal;

import org.eclipse.jdt.annotation.NonNullByDefault;
