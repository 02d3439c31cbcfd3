package org.lanescope.isa;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringTokenizer;

/**
 * A row of an opcode table, which reads {@code NUMBER MNEMONIC[=OPERATION] DESTINATIONS <- SOURCES
 * [| TRAITS]}; see {@link Slot} and {@link Trait}. Braces in a mnemonic list consecutive opcodes,
 * and a star stands for the name of the format. A memory row lists only the data, except for SMEM's
 * base and DS's address.
 *
 * @param home the format whose table has the row, which for a VOP3 form can be a 32-bit one
 */
record Opcode(
    Encoding home,
    String mnemonic,
    String operation,
    List<Slot> destinations,
    List<Slot> sources,
    Set<Trait> traits) {

  /** Parses a row from its mnemonic on. */
  static Opcode parse(Encoding home, String row) {
    StringTokenizer words = new StringTokenizer(row);
    String[] names = words.nextToken().split("=");
    List<Slot> destinations = slots(words, "<-");
    List<Slot> sources = slots(words, "|");
    Set<Trait> traits = EnumSet.noneOf(Trait.class);
    while (words.hasMoreTokens()) {
      traits.add(Trait.valueOf(words.nextToken().toUpperCase(Locale.ROOT)));
    }
    return new Opcode(home, names[0], names[names.length - 1], destinations, sources, traits);
  }

  private static List<Slot> slots(StringTokenizer words, String end) {
    List<Slot> slots = new ArrayList<>();
    while (words.hasMoreTokens()) {
      String word = words.nextToken();
      if (word.equals(end)) {
        break;
      }
      slots.add(Slot.parse(word));
    }
    return slots;
  }

  boolean is(Trait trait) {
    return traits.contains(trait);
  }

  /** The type of an inline constant for an operand. That of a matrix is one of its elements. */
  ValueType constantType(ValueType operand) {
    if (!is(Trait.MFMA) && !is(Trait.WMMA)) {
      return operand;
    }
    return switch (mnemonic.split("_")[2]) {
      case "f64" -> ValueType.F64;
      case "f16" -> ValueType.F16;
      case "bf16" -> ValueType.BF16;
      default -> ValueType.F32;
    };
  }

  boolean takesMask() {
    return !sources.isEmpty() && sources.getLast().role() == Slot.Role.MASK;
  }

  boolean hasOperands() {
    return !destinations.isEmpty() || !sources.isEmpty();
  }
}
