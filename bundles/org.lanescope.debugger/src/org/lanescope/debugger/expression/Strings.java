package org.lanescope.debugger.expression;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.stream.Collectors;

/** Reads C strings, and quotes them so that no byte of the program's reaches a terminal raw. */
final class Strings {
  private Strings() {}

  /** The bytes before the first zero. What cannot be read after the first byte ends it too. */
  record Text(byte[] bytes, boolean whole) {
    @Override
    public String toString() {
      return new String(bytes, StandardCharsets.UTF_8);
    }
  }

  /** Byte by byte, as a string may end just before memory does. */
  static Text read(Place start, long capacity, int limit) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      for (long index = 0; index < capacity; index++) {
        int code = (int) start.plus(index).bits(1);
        if (code == 0 || index == limit) {
          return new Text(bytes.toByteArray(), code == 0);
        }
        bytes.write(code);
      }
      return new Text(bytes.toByteArray(), true);
    } catch (Unavailable e) {
      if (bytes.size() == 0) {
        throw e;
      }
      return new Text(bytes.toByteArray(), false);
    }
  }

  static String quoted(Place start, long capacity, int limit) {
    Text text = read(start, capacity, limit);
    String decoded = text.toString();
    boolean isUtf8 = Arrays.equals(decoded.getBytes(StandardCharsets.UTF_8), text.bytes());
    return (isUtf8 ? decoded : new String(text.bytes(), StandardCharsets.ISO_8859_1))
        .codePoints()
        .mapToObj(
            code ->
                isUtf8 && code > 0x7f && Character.isLetter(code)
                    ? Character.toString(code)
                    : escaped(code, isUtf8, '"'))
        .collect(Collectors.joining("", "\"", text.whole() ? "\"" : "\"..."));
  }

  static String quoted(byte code) {
    return "'" + escaped(Byte.toUnsignedInt(code), false, '\'') + "'";
  }

  private static String escaped(int code, boolean isUnicode, char quote) {
    if (code == quote || code == '\\') {
      return "\\" + (char) code;
    } else if (code == '\n' || code == '\t') {
      return code == '\n' ? "\\n" : "\\t";
    } else if (code >= ' ' && code <= '~') {
      return Character.toString(code);
    }
    return (isUnicode && code > 0x7f ? "\\U%08x" : "\\%03o").formatted(code);
  }
}
