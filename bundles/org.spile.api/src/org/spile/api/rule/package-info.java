/** Transfer rules: how a target field gets its value. */
@NonNullByDefault
package org.spile.api.rule;

import org.eclipse.jdt.annotation.NonNullByDefault;
