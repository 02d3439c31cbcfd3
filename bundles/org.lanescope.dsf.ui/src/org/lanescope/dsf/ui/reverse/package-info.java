/** Going back in time: the switch of CDT's reverse actions, and Run Back to Last Write. */
@NullMarked
package org.lanescope.dsf.ui.reverse;

import org.jspecify.annotations.NullMarked;
