/** BEx queries and query views: their structure, and their rows from BW's web service. */
@NonNullByDefault
package org.spile.sap.bex;

import org.eclipse.jdt.annotation.NonNullByDefault;
