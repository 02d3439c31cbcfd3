/**
 * A simulated AMD GPU that runs real code objects, as a {@link
 * org.lanescope.core.ControlledTarget}. This package joins the parts in those below it, and shows
 * them to the debugger and to the host. May use the bundles {@code core}, {@code codeobject},
 * {@code corefile} and {@code isa}.
 */
@NullMarked
package org.lanescope.simulator;

import org.jspecify.annotations.NullMarked;
