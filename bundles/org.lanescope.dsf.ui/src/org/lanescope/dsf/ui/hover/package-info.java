/** The C editor's hover over a variable, while a wave is stopped. */
@NullMarked
package org.lanescope.dsf.ui.hover;

import org.jspecify.annotations.NullMarked;
