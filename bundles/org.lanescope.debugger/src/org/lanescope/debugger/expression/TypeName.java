package org.lanescope.debugger.expression;

import java.util.List;

/**
 * A type as it was written, without its qualifiers.
 *
 * @param derivations applied to the base in order: {@code float (*)[4]} is an array, then a pointer
 */
record TypeName(int at, String base, List<Derivation> derivations) {
  /** What makes a type out of another. */
  sealed interface Derivation {
    record Pointer() implements Derivation {}

    record Reference() implements Derivation {}

    record Array(int count) implements Derivation {}
  }
}
