/** What a bundle of your own needs: a class for each contribution, and its name in META-INF/services. */
@NonNullByDefault
package org.example.spile;

import org.eclipse.jdt.annotation.NonNullByDefault;
