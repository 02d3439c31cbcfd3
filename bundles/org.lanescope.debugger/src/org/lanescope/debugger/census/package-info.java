/**
 * All resident waves at once: filtered, grouped by place or by stack, and mapped to their
 * workgroups. What is worked out at a stop is kept, so that a step costs the same among four waves
 * as among thousands.
 */
@NullMarked
package org.lanescope.debugger.census;

import org.jspecify.annotations.NullMarked;
