package org.lanescope.report.read;

import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Register;

/**
 * Reads the values on a line. One counts only with all its digits, and only if what follows could
 * be the agent's or a person's note: after a label, another program may have written a number.
 */
final class RegisterLine {
  /** The length of all lanes of a vector register, as the agent prints them. */
  private static final int WAVE32_BYTES = 437;

  private static final int WAVE64_BYTES = 885;
  private static final int MAX_INDEX_DIGITS = 4;

  private static final int TTMPS = 16;

  /** Every wave has these, and working out a name costs more than the rest of its line. */
  private static final Map<String, Register> USUAL =
      Stream.concat(
              Stream.of(Register.Kind.values()).map(kind -> new Register(kind, 0)),
              IntStream.range(1, TTMPS).mapToObj(index -> new Register(Register.Kind.TTMP, index)))
          .collect(Collectors.toMap(Register::name, register -> register));

  private RegisterLine() {}

  /** Receives the scalars of a line. */
  @FunctionalInterface
  interface Scalars {
    void accept(Register register, long value, Width width);
  }

  /** How many digits a scalar has. */
  enum Width {
    WORD,
    /** Eight, at the end of a line, so that it may be half of a longer value. */
    LAST_WORD,
    DOUBLE_WORD
  }

  /**
   * The lanes of a vector register that a line has.
   *
   * @param known a bit for each
   * @param clean whether the line holds nothing else
   */
  record Lanes(int[] values, long known, boolean clean) {}

  /** 8 or 16 if a whole value starts here, otherwise 0. */
  static int digitsAt(Line line, int at) {
    int end = line.afterHex(at);
    return (end - at == 8 || end - at == 16) && (end == line.end || line.at(end) == ' ')
        ? end - at
        : 0;
  }

  static @Nullable Register registerAt(Line line, int from, int to) {
    int letter = line.at(from);
    if (to - from > 1 && to - from <= MAX_INDEX_DIGITS && line.afterDigits(from + 1) == to) {
      int index = (int) line.number(from + 1, to, 10);
      if (letter == 's' || letter == 'v') {
        return letter == 's' ? Register.sgpr(index) : Register.vgpr(index);
      }
    }
    String name = line.text(from, to);
    Register usual = USUAL.get(name);
    return usual != null ? usual : Register.named(name).orElse(null);
  }

  /** The register that a {@link LineKind#VECTOR} line is of. */
  static Register vectorOf(Line line) {
    return Objects.requireNonNull(registerAt(line, line.content, line.afterName(line.content)));
  }

  /** Returns whether the line held whole values and nothing else. */
  static boolean readScalars(Line line, Scalars scalars) {
    int at = line.content;
    while (at < line.end) {
      int colon = line.afterName(at);
      int value = line.afterSpaces(colon + 1);
      int digits = line.at(colon) == ':' ? digitsAt(line, value) : 0;
      int next = line.afterSpaces(value + digits);
      if (digits == 0 || !mayFollowValue(line, next)) {
        return false;
      }
      Register register = registerAt(line, at, colon);
      if (register != null && !register.isVector()) {
        Width word = next == line.end ? Width.LAST_WORD : Width.WORD;
        scalars.accept(
            register,
            line.number(value, value + digits, 16),
            digits == 8 ? word : Width.DOUBLE_WORD);
      }
      at = next;
    }
    return true;
  }

  /** The size of the wave if the line is just as long as a whole vector register, otherwise 0. */
  static int lanesByLength(Line line) {
    return switch (line.end - firstLane(line)) {
      case WAVE32_BYTES -> line.has(line.end - 13, "[31] ") && line.ended ? 32 : 0;
      case WAVE64_BYTES -> line.has(line.end - 13, "[63] ") ? 64 : 0;
      default -> 0;
    };
  }

  static Lanes readLanes(Line line) {
    int[] values = new int[Long.SIZE];
    long known = 0;
    int at = firstLane(line);
    while (at < line.end) {
      if (line.has(at, "...") || line.has(at, "\u00e2\u0080\u00a6")) {
        at = line.afterSpaces(at + 3);
        continue;
      }
      int bracket = line.afterDigits(at + 1);
      int value = line.afterSpaces(bracket + 1);
      int next = line.afterSpaces(value + 8);
      long lane = bracket > at + 1 && bracket <= at + 3 ? line.number(at + 1, bracket, 10) : -1;
      if (line.at(at) != '['
          || line.at(bracket) != ']'
          || lane < Long.SIZE - Long.numberOfLeadingZeros(known)
          || lane >= Long.SIZE
          || digitsAt(line, value) != 8
          || !mayFollowValue(line, next)) {
        break;
      }
      values[(int) lane] = (int) line.number(value, value + 8, 16);
      known |= 1L << lane;
      at = next;
    }
    return new Lanes(values, known, at >= line.end);
  }

  private static int firstLane(Line line) {
    return line.afterSpaces(line.afterName(line.content) + 1);
  }

  static boolean mayFollowValue(Line line, int at) {
    int letter = line.at(at);
    return at >= line.end
        || line.at(line.afterName(at)) == ':'
        || letter > 0x7f
        || "[.#/<(;".indexOf(letter) >= 0;
  }
}
