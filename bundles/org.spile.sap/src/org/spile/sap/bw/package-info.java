/** BW's DSOs and InfoCubes as relations, with their requests. */
@NonNullByDefault
package org.spile.sap.bw;

import org.eclipse.jdt.annotation.NonNullByDefault;
