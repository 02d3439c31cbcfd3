/**
 * The context save area, in which a suspended queue keeps its waves, and the fields of the trap
 * registers. The layouts are those that ROCdbgapi reads.
 */
@NullMarked
package org.lanescope.corefile.wave;

import org.jspecify.annotations.NullMarked;
