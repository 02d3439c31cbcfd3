package org.lanescope.simulator.host;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.PrintfConversion;

/**
 * Formats a device {@code printf} as the GNU C library does. Text is held one byte to a character,
 * so that widths count bytes and any encoding passes through.
 */
public final class DevicePrintf {
  private static final Pattern CONVERSION =
      Pattern.compile(
          "%([-+"
              + " #0]*+)(\\*|\\d{1,9})?(?:\\.(\\*|\\d{0,9}))?(hh|ll|[hljztL])?([diuoxXcspfFeEgGaA%])");
  private static final int MAX_FIELD = 1 << 16;

  /** What to print, and where. */
  public record Output(boolean toError, byte[] bytes) {}

  private final ByteBuffer words;

  private DevicePrintf(long[] message) {
    words = Connection.buffer(message.length * Long.BYTES);
    words.asLongBuffer().put(message);
  }

  /** Formats the message of {@link Host#print}. A conversion without an argument stays as text. */
  public static Output format(long[] message) {
    DevicePrintf printf = new DevicePrintf(message);
    boolean toError = (printf.nextWord() & 1) != 0;
    String text =
        CONVERSION
            .matcher(printf.nextString())
            .replaceAll(match -> Matcher.quoteReplacement(printf.convert(match)));
    return new Output(toError, text.getBytes(StandardCharsets.ISO_8859_1));
  }

  private String convert(MatchResult match) {
    char letter = match.group(5).charAt(0);
    if (letter == '%') {
      return "%";
    }
    int width = number(match.group(2), 0);
    int precision = number(match.group(3), -1);
    if (!words.hasRemaining()) {
      return match.group();
    }
    PrintfConversion conversion =
        new PrintfConversion(
            match.group(1) + (width < 0 ? "-" : ""), Math.abs(width), precision, letter);
    return switch (letter) {
      case 'c' -> conversion.text(String.valueOf((char) (nextWord() & 0xff)));
      case 's' -> conversion.string(nextString());
      case 'p' -> conversion.pointer(nextWord());
      case 'd', 'i', 'u', 'o', 'x', 'X' -> conversion.integer(nextWord(), bits(match.group(4)));
      default -> conversion.real(Double.longBitsToDouble(nextWord()));
    };
  }

  private int number(@Nullable String field, int absent) {
    if (field == null) {
      return absent;
    }
    int value = field.equals("*") ? (int) nextWord() : Integer.parseInt("0" + field);
    return Math.clamp(value, -MAX_FIELD, MAX_FIELD);
  }

  private static int bits(@Nullable String lengthModifier) {
    if (lengthModifier == null) {
      return Integer.SIZE;
    }
    return switch (lengthModifier) {
      case "hh" -> Byte.SIZE;
      case "h" -> Short.SIZE;
      default -> Long.SIZE;
    };
  }

  private long nextWord() {
    return words.hasRemaining() ? words.getLong() : 0;
  }

  private String nextString() {
    int start = words.position();
    int end = start;
    while (end < words.limit() && words.get(end) != 0) {
      end++;
    }
    words.position(Math.min(words.limit(), (end / Long.BYTES + 1) * Long.BYTES));
    return new String(words.array(), start, end - start, StandardCharsets.ISO_8859_1);
  }
}
