/** The parts of a 64-bit little-endian ELF file, for hosts and GPUs alike. */
@NullMarked
package org.lanescope.codeobject.elf;

import org.jspecify.annotations.NullMarked;
