/**
 * The AMDGPU instruction sets: encoding tables, the binary {@link org.lanescope.isa.Decoder} and a
 * printer that spells instructions as llvm-objdump does. It knows what an instruction looks like,
 * never what it does. May use {@code org.lanescope.core}.
 */
@NullMarked
package org.lanescope.isa;

import org.jspecify.annotations.NullMarked;
