package org.lanescope.report.read;

import java.util.Arrays;

/** Turns what launchers and loggers put before a line into a key that leaves out the time. */
final class Prefixes {
  private byte[] last = new byte[0];
  private String lastKey = "";

  /** The key of the text before {@code end}. Lines of one writer have one key. */
  String keyOf(Line line, int end) {
    int start = line.afterSpaces(line.start);
    int stop = end;
    while (stop > start && line.bytes[stop - 1] == ' ') {
      stop--;
    }
    if (start >= stop) {
      return "";
    }
    if (!Arrays.equals(last, 0, last.length, line.bytes, start, stop)) {
      last = Arrays.copyOfRange(line.bytes, start, stop);
      lastKey = keyOf(last);
    }
    return lastKey;
  }

  static String keyOf(byte[] prefix) {
    StringBuilder key = new StringBuilder();
    int at = 0;
    while (at < prefix.length) {
      int end = at + 1;
      while (Line.isDigit(prefix[at]) && end < prefix.length && mayBeInTime(prefix[end])) {
        end++;
      }
      if (!isTime(prefix, at, end) && !isPadding(key, prefix[at])) {
        for (int index = at; index < end; index++) {
          key.append((char) (prefix[index] & 0xff));
        }
      }
      at = end;
    }
    return key.toString().stripTrailing();
  }

  private static boolean isPadding(StringBuilder key, int letter) {
    int before = key.isEmpty() ? ' ' : key.charAt(key.length() - 1);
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
