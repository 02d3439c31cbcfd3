/**
 * CDT's GDB launch beside a GPU launch, for the host code of the same program. It uses only the
 * ways in which CDT lets a launch be extended.
 */
@NullMarked
package org.lanescope.launch.host;

import org.jspecify.annotations.NullMarked;
