/**
 * The example project: its wizard, its builder, and the start-up that makes it ready to debug. It
 * may use the launch type, the GPU Debug perspective and CDT.
 */
@NullMarked
package org.lanescope.examples;

import org.jspecify.annotations.NullMarked;
