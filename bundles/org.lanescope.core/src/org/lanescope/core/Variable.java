package org.lanescope.core;

import org.jspecify.annotations.Nullable;

/**
 * A variable, a part of one or the result of an expression, as one lane has it.
 *
 * @param expression gives this value in the same frame, and so names it in further requests
 * @param type whole, never folded
 * @param text one line, in which long arrays and deep structures are cut short
 * @param children how many members or elements it has; a pointer has those of what it points to
 * @param address where it is, if it is in memory; never generic where the target can tell the space
 * @param size in bytes
 * @param pointsTo set for a pointer, and for an address written as {@code local#8}
 * @param bits set for a number, an enumerator or a pointer that is available
 */
public record Variable(
    String name,
    Kind kind,
    String expression,
    String type,
    Reading<String> text,
    Shape shape,
    int children,
    @Nullable Address address,
    long size,
    @Nullable Address pointsTo,
    @Nullable Long bits,
    boolean editable) {
  /** Where it comes from. */
  public enum Kind {
    ARGUMENT,
    LOCAL,
    MEMBER,
    BASE_CLASS,
    ELEMENT,
    RESULT
  }

  /** What sort of type it has. A reference has the shape of what it refers to. */
  public enum Shape {
    NUMBER,
    ENUMERATION,
    POINTER,
    ARRAY,
    STRUCTURE
  }
}
