/** A small SAP ERP system in H2, the same on every machine, and a workspace that reads it. */
@NonNullByDefault
package org.spile.demo;

import org.eclipse.jdt.annotation.NonNullByDefault;
