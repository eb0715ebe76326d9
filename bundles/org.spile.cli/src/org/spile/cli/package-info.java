/** The command line: parse, call an operation of the engine, show the result. */
@NonNullByDefault
package org.spile.cli;

import org.eclipse.jdt.annotation.NonNullByDefault;
