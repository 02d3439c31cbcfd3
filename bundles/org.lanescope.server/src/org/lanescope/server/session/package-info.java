/** What both protocols need: the debugger's thread, and a program with piped streams. */
@NullMarked
package org.lanescope.server.session;

import org.jspecify.annotations.NullMarked;
