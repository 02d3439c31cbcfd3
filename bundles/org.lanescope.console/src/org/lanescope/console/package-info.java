/**
 * The commands of the console, spelled as in GDB. They answer in text and in fields for JSON, and
 * know nothing of terminals. Uses the debugger.
 */
@NullMarked
package org.lanescope.console;

import org.jspecify.annotations.NullMarked;
