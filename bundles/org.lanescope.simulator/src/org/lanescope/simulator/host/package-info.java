/**
 * The user's program as the simulated GPU's host: starts it with the stand-in {@code libamdhip64},
 * and carries out the HIP calls that this forwards. It drives the GPU only through the {@code
 * device} package, and reads files with the code object bundle.
 */
@NullMarked
package org.lanescope.simulator.host;

import org.jspecify.annotations.NullMarked;
