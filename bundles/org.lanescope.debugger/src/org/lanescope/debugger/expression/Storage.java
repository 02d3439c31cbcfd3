package org.lanescope.debugger.expression;

import java.util.function.Function;
import org.lanescope.core.Address;

/**
 * The memory that an expression names.
 *
 * @param address never generic where the target can tell the space
 * @param shown shows {@code size} bytes as a value of the type
 */
public record Storage(Address address, int size, String type, Function<byte[], String> shown) {}
