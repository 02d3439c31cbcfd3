/**
 * Serves a debugger over one pair of streams: to the IDE with the {@code lanescope/*} requests, and
 * to other editors with standard DAP. Uses the debugger, the console and the protocol.
 */
@NullMarked
package org.lanescope.server;

import org.jspecify.annotations.NullMarked;
