/** The local dev cluster: real servers on loopback, each in a JVM of its own. */
@NonNullByDefault
package org.spile.engine.cluster;

import org.eclipse.jdt.annotation.NonNullByDefault;
