/** Runs one split of a plan. No EMF and no Eclipse, so that it can run wherever a plan is sent. */
@NonNullByDefault
package org.spile.runtime;

import org.eclipse.jdt.annotation.NonNullByDefault;
