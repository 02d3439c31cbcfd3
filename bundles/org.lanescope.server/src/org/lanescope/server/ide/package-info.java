/** Answers the IDE's {@code lanescope/*} requests from the debugger. */
@NullMarked
package org.lanescope.server.ide;

import org.jspecify.annotations.NullMarked;
