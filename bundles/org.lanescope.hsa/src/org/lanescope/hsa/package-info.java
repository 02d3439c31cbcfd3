/**
 * The environment variables that load and steer ROCm's tools, above all ROCdebug-agent: their
 * values, presets and traps; and where ROCm is installed. The environment is the only state. Uses
 * nothing but the JDK.
 */
@NullMarked
package org.lanescope.hsa;

import org.jspecify.annotations.NullMarked;
