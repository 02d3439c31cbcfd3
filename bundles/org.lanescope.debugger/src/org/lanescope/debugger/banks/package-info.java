/**
 * Which bytes of LDS an instruction touches in each lane, and its bank conflicts. It reads the
 * instruction's text and the wave's registers, so it serves every target.
 */
@NullMarked
package org.lanescope.debugger.banks;

import org.jspecify.annotations.NullMarked;
