/**
 * Call frame information, from {@code .debug_frame} or {@code .eh_frame}. It may use core and the
 * ELF, binary and location packages.
 */
@NullMarked
package org.lanescope.codeobject.frames;

import org.jspecify.annotations.NullMarked;
