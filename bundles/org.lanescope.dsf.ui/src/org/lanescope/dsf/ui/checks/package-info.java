/** The simulator's checks in the Breakpoints view. */
@NullMarked
package org.lanescope.dsf.ui.checks;

import org.jspecify.annotations.NullMarked;
