/**
 * How an engine is packed, copied to another machine, started there behind a command prefix, and
 * noticed to be gone. The IDE and the engine both use it; it uses only core.
 */
@NullMarked
package org.lanescope.remote;

import org.jspecify.annotations.NullMarked;
