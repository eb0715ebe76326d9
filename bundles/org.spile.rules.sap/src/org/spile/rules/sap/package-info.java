/** Transfer rules that know SAP's tables. */
@NonNullByDefault
package org.spile.rules.sap;

import org.eclipse.jdt.annotation.NonNullByDefault;
