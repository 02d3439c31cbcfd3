package org.lanescope.debugger.lds;

import java.util.List;
import java.util.OptionalLong;

/**
 * All that the compiler may have done with one variable, besides leaving it out.
 *
 * @param hasSymbol false if its place among variables of its size cannot be told
 * @param mayBeWhole false if it is known to be split or gone
 * @param mayBeSplit whether the optimiser may have kept some of its scalars on their own
 * @param pieces those scalars, of which the first few may be left; none for a large variable
 * @param inOwnBlock whether it may be in the block that the kernel has for itself
 * @param inCommonBlock whether it may be in the block that several kernels begin with
 * @param givenOffset where the debug information says that it is, if it says
 */
record Choice(
    Field whole,
    boolean hasSymbol,
    boolean mayBeWhole,
    boolean mayBeSplit,
    List<Field> pieces,
    boolean inOwnBlock,
    boolean inCommonBlock,
    OptionalLong givenOffset) {}
