package org.lanescope.report.read;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Turns what launchers and loggers put before a line into a key that leaves out the time. */
final class Prefixes {
  private static final int RECENT_KEYS = 256;

  /** Keys by their hash. Reusing the string spares making and hashing one for every line. */
  private final byte[][] recentBytes = new byte[RECENT_KEYS][0];

  private final String[] recentKeys = new String[RECENT_KEYS];
  private byte[] key = new byte[0];

  static String keyOf(byte[] prefix) {
    byte[] key = new byte[prefix.length];
    return new String(key, 0, copyKey(prefix, 0, prefix.length, key), StandardCharsets.ISO_8859_1);
  }

  /** The key of the text before {@code end}. Lines of one writer have one key. */
  String keyOf(Line line, int end) {
    int start = line.afterSpaces(line.start);
    if (key.length < end - start) {
      key = new byte[end - start];
    }
    int length = copyKey(line.bytes, start, end, key);
    if (length == 0) {
      return "";
    }
    int slot = 0;
    for (int index = 0; index < length; index++) {
      slot = (slot * 11 + key[index]) & RECENT_KEYS - 1;
    }
    if (!Arrays.equals(recentBytes[slot], 0, recentBytes[slot].length, key, 0, length)) {
      byte[] copy = Arrays.copyOf(key, length);
      String text = new String(copy, StandardCharsets.ISO_8859_1);
      if (length > LineKind.MAX_PREFIX_BYTES) {
        return text;
      }
      recentBytes[slot] = copy;
      recentKeys[slot] = text;
    }
    return recentKeys[slot];
  }

  /** Returns the length of the key. */
  private static int copyKey(byte[] text, int from, int to, byte[] key) {
    int length = 0;
    int at = from;
    while (at < to) {
      int end = at + 1;
      if (Line.isDigit(text[at])) {
        while (end < to && mayBeInTime(text[end])) {
          end++;
        }
      }
      if (!isTime(text, at, end) && !isPadding(length == 0 ? ' ' : key[length - 1], text[at])) {
        for (int index = at; index < end; index++) {
          key[length++] = text[index];
        }
      }
      at = end;
    }
    return length > 0 && key[length - 1] == ' ' ? length - 1 : length;
  }

  private static boolean isPadding(int before, int letter) {
    return letter == '`' || letter == ' ' && (before == ' ' || before == '[');
  }

  private static boolean mayBeInTime(int letter) {
    return letter >= '+' && letter <= ':' || letter == 'T' || letter == 'Z';
  }

  /** Such as 12:30, 2025-01-31, 2025/01/31 or 1234.567. */
  private static boolean isTime(byte[] text, int from, int to) {
    for (int at = from + 1; at + 2 < to; at++) {
      if (Line.isDigit(text[at - 1]) && Line.isDigit(text[at + 1]) && Line.isDigit(text[at + 2])) {
        int mark = text[at];
        int after = at + 3 < to ? text[at + 3] : 0;
        if (mark == ':'
            || mark == '.' && Line.isDigit(after)
            || (mark == '-' || mark == '/') && after == mark) {
          return true;
        }
      }
    }
    return false;
  }
}
