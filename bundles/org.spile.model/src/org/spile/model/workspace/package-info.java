/** The workspace: one XML file for each object, made for git. */
@NonNullByDefault
package org.spile.model.workspace;

import org.eclipse.jdt.annotation.NonNullByDefault;
