/** Finds source files through the containers of a launch configuration. Uses CDT's lookup. */
@NullMarked
package org.lanescope.dsf.source;

import org.jspecify.annotations.NullMarked;
