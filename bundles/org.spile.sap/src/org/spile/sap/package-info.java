/** SAP's data dictionary, read from its own tables. */
@NonNullByDefault
package org.spile.sap;

import org.eclipse.jdt.annotation.NonNullByDefault;
