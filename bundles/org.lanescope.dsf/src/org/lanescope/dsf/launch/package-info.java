/** Puts a session, its services and its breakpoints together under a launch. */
@NullMarked
package org.lanescope.dsf.launch;

import org.jspecify.annotations.NullMarked;
