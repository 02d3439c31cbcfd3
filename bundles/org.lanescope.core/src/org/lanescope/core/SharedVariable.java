package org.lanescope.core;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@code __shared__} variable of a kernel.
 *
 * @param type whole, such as {@code float[8][18]}
 * @param offset in the workgroup's LDS, or why that is unknown
 * @param size in bytes
 * @param dimensions outermost first; none for a variable that is no array
 * @param scalar what an element is made of: one of i8 to i64, u8 to u64, f16, bf16, f32 and f64;
 *     null for a structure of several kinds
 */
public record SharedVariable(
    String name,
    String type,
    Reading<Integer> offset,
    int size,
    List<Integer> dimensions,
    @Nullable String scalar) {}
