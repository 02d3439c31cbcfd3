/**
 * Keeps an engine's breakpoints equal to the workspace's C breakpoints, and shows what became of
 * each. Uses the session and CDT's breakpoints.
 */
@NullMarked
package org.lanescope.dsf.breakpoints;

import org.jspecify.annotations.NullMarked;
