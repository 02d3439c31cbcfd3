package org.lanescope.debugger.code;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lanescope.core.Register;

/** Consecutive registers, as an operand such as {@code v[2:3]} names them. */
public record RegisterRange(Register first, int count) {
  private static final Pattern OPERAND =
      Pattern.compile("(v|s|a|ttmp)(?:(\\d{1,3})|\\[(\\d{1,3}):(\\d{1,3})])(?:\\.[lh])?");

  public static Optional<RegisterRange> parse(String operand) {
    if (operand.startsWith("vcc") || operand.startsWith("exec")) {
      return Optional.of(
          new RegisterRange(operand.startsWith("vcc") ? Register.VCC : Register.EXEC, 1));
    }
    Matcher parts = OPERAND.matcher(operand);
    if (!parts.matches()) {
      return Optional.empty();
    }
    int low = Integer.parseInt(parts.group(2) != null ? parts.group(2) : parts.group(3));
    int high = parts.group(2) != null ? low : Integer.parseInt(parts.group(4));
    return Register.named(parts.group(1) + low)
        .filter(_ -> high >= low)
        .map(register -> new RegisterRange(register, high - low + 1));
  }

  public Register get(int index) {
    return new Register(first.kind(), first.index() + index);
  }

  public Stream<Register> registers() {
    return IntStream.range(0, count).mapToObj(this::get);
  }
}
