package org.lanescope.simulator.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Command;
import org.lanescope.testkit.Llvm;

/** Compares the formatting with the C library's, which a small program calls. */
class DevicePrintfTest {
  private static final double[] EDGES = {
    0,
    -0.0,
    0.5,
    1.5,
    2.5,
    0.125,
    9.9999995,
    999999.5,
    1e-4,
    1e-5,
    100000,
    1e15,
    Double.MIN_VALUE,
    Double.MAX_VALUE,
    Double.NaN,
    Double.NEGATIVE_INFINITY
  };
  private static final int SAMPLES = 4000;

  private final Random random = new Random(2);

  @Test
  void numbersAreFormattedAsInC(@TempDir Path folder) {
    List<String> formats = new ArrayList<>();
    List<Long> words = new ArrayList<>();
    StringBuilder input = new StringBuilder();
    for (int i = 0; i < SAMPLES; i++) {
      boolean real = i % 2 == 0;
      formats.add(randomFormat(real));
      words.add(
          real ? Double.doubleToLongBits(randomReal()) : random.nextLong() >> random.nextInt(64));
      input.append("%c %x %s\n".formatted(real ? 'r' : 'i', words.getLast(), formats.getLast()));
    }
    Path oracle = folder.resolve("printf-oracle");
    Llvm.V19.run("clang", Checkout.fixture("runtime/printf-oracle.c"), "-o", oracle);
    List<String> expected =
        Command.output(List.of(oracle.toString()), input.toString()).lines().toList();

    for (int i = 0; i < SAMPLES; i++) {
      assertThat(format(formats.get(i), words.get(i)))
          .as("%s of 0x%x", formats.get(i), words.get(i))
          .isEqualTo(expected.get(i));
    }
  }

  @Test
  void aConversionThatCannotBeMadeStaysAsText() {
    assertThat(format("%d $1 \\ %y %n %s %", 5)).isEqualTo("5 $1 \\ %y %n %s %");
  }

  @Test
  void theAlternateGeneralFormKeepsItsZeros() {
    assertThat(format("%#g", Double.doubleToLongBits(1.5))).isEqualTo("1.50000");
  }

  @Test
  void aWidthIsLimited() {
    assertThat(format("%*d", Integer.MAX_VALUE, 1)).hasSize(65_536);
  }

  private String randomFormat(boolean real) {
    String flags =
        Stream.of("-", "+", " ", "#", "0")
            .filter(_ -> random.nextInt(4) == 0)
            .collect(Collectors.joining());
    String width = random.nextBoolean() ? "" : String.valueOf(1 + random.nextInt(24));
    String precision = random.nextBoolean() ? "" : "." + random.nextInt(20);
    String type =
        real
            ? pick("f", "F", "e", "E", "g", "G", "a", "A")
            : pick("", "hh", "h", "l", "ll", "z") + pick("d", "i", "u", "o", "x", "X");
    if (type.equalsIgnoreCase("g")) {
      // With #, glibc drops zeros that the standard keeps when rounding adds a digit.
      flags = flags.replace("#", "");
    }
    return "[%" + flags + width + precision + type + "]";
  }

  private double randomReal() {
    return switch (random.nextInt(3)) {
      case 0 -> EDGES[random.nextInt(EDGES.length)];
      case 1 -> random.nextInt(-100_000, 100_000) / 64.0;
      default -> Double.longBitsToDouble(random.nextLong());
    };
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private static String format(String format, long... arguments) {
    int formatWords = format.length() / Long.BYTES + 1;
    ByteBuffer bytes = Connection.buffer((1 + formatWords + arguments.length) * Long.BYTES);
    bytes.put(Long.BYTES, format.getBytes(StandardCharsets.US_ASCII));
    long[] message = new long[bytes.capacity() / Long.BYTES];
    bytes.asLongBuffer().put(1 + formatWords, arguments).get(message);
    return new String(DevicePrintf.format(message).bytes(), StandardCharsets.US_ASCII);
  }
}
