/** Tables and views of an SAP system, as its dictionary describes them. */
@NonNullByDefault
package org.spile.source.sap;

import org.eclipse.jdt.annotation.NonNullByDefault;
