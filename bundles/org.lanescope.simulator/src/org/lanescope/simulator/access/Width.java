package org.lanescope.simulator.access;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How much a load or a store moves, and which part of the register it uses. */
record Width(int bytes, boolean signed, Part part) {
  /** By the end of a mnemonic, as the vector memory formats and as DS spell it. */
  private static final Map<String, Integer> BYTES =
      Map.ofEntries(
          Map.entry("byte", 1),
          Map.entry("short", 2),
          Map.entry("dword", 4),
          Map.entry("dwordx2", 8),
          Map.entry("dwordx3", 12),
          Map.entry("dwordx4", 16),
          Map.entry("8", 1),
          Map.entry("16", 2),
          Map.entry("32", 4),
          Map.entry("64", 8),
          Map.entry("96", 12),
          Map.entry("128", 16));

  private static final Pattern SPELLING =
      Pattern.compile("([usib]?)(byte|short|dword\\w*|\\d+)(_d16|_d16_hi)?");

  /** The part of a register. */
  enum Part {
    WHOLE,
    LOW_HALF,
    HIGH_HALF
  }

  /** The width spelled such as {@code sbyte_d16_hi} or {@code b128}. */
  static Optional<Width> spelled(String text) {
    Matcher spelling = SPELLING.matcher(text);
    if (!spelling.matches()) {
      return Optional.empty();
    }
    boolean signed = spelling.group(1).equals("s") || spelling.group(1).equals("i");
    Part part =
        text.endsWith("_hi") ? Part.HIGH_HALF : text.endsWith("_d16") ? Part.LOW_HALF : Part.WHOLE;
    return Optional.ofNullable(BYTES.get(spelling.group(2)))
        .map(bytes -> new Width(bytes, signed, part));
  }

  /** A loaded value, which has zeros above its bytes, with its sign if it has one. */
  int extend(int loaded) {
    int shift = signed ? Integer.SIZE - bytes * Byte.SIZE : 0;
    return loaded << shift >> shift;
  }

  /** The whole registers that are moved, or 0 for less than one. */
  int dwords() {
    return bytes / Integer.BYTES;
  }
}
