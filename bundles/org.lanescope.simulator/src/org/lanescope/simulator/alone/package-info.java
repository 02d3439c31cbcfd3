/**
 * What a host program would do for a kernel that is run alone: compiling it, making its arguments
 * and buffers from the user's words and files, and saving the buffers afterwards.
 */
@NullMarked
package org.lanescope.simulator.alone;

import org.jspecify.annotations.NullMarked;
