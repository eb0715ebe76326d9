/** Routines: Java code of the user's, compiled when a plan is made. */
@NonNullByDefault
package org.spile.rules.routine;

import org.eclipse.jdt.annotation.NonNullByDefault;
