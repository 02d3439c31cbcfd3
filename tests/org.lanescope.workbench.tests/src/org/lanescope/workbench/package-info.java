/** Tests of the debug model and the launch, in a running workbench with a real engine. */
@NullMarked
package org.lanescope.workbench;

import org.jspecify.annotations.NullMarked;
