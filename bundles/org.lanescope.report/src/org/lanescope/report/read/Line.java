package org.lanescope.report.read;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** The line that a {@link LineReader} is at. It is reused, so that reading allocates nothing. */
final class Line {
  private static final byte NAME = 1;
  private static final byte HEX = 2;

  /** Looked up, as a branch on digit or letter is mispredicted all through a hexadecimal number. */
  private static final byte[] CLASSES = new byte[1 << Byte.SIZE];

  static {
    Arrays.fill(CLASSES, '0', '9' + 1, HEX);
    Arrays.fill(CLASSES, 'a', 'f' + 1, HEX);
    Arrays.fill(CLASSES, 'g', 'z' + 1, NAME);
    CLASSES['_'] = NAME;
  }

  byte[] bytes = new byte[0];
  int start;
  int end;

  /** Where the agent's own text starts, after any prefix. {@link LineKind#of} sets it. */
  int content;

  /** Where the line starts in its file, and where the next one does. */
  long offset;

  long nextOffset;

  /** False for a last line without a line end, which may have been cut anywhere. */
  boolean ended;

  /** The byte at an index, or 0 past the end. */
  int at(int index) {
    return index < end ? bytes[index] & 0xff : 0;
  }

  boolean has(int index, String ascii) {
    for (int i = 0; i < ascii.length(); i++) {
      if (at(index + i) != ascii.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  int afterSpaces(int index) {
    int next = index;
    while (next < end && bytes[next] == ' ') {
      next++;
    }
    return next;
  }

  int afterDigits(int index) {
    int next = index;
    while (isDigit(at(next))) {
      next++;
    }
    return next;
  }

  /** The agent prints only lower case. */
  int afterHex(int index) {
    int next = index;
    while (next < end && CLASSES[bytes[next] & 0xff] == HEX) {
      next++;
    }
    return next;
  }

  int afterName(int index) {
    int next = index;
    while (next < end && CLASSES[bytes[next] & 0xff] != 0) {
      next++;
    }
    return next;
  }

  long number(int from, int to, int radix) {
    long value = 0;
    for (int index = from; index < to; index++) {
      // Bit 6 tells a letter from a digit, again with no branch.
      value = value * radix + (bytes[index] & 0xf) + 9 * (bytes[index] >> 6);
    }
    return value;
  }

  String text(int from, int to) {
    return new String(bytes, from, to - from, StandardCharsets.UTF_8);
  }

  String contentText() {
    return text(content, end);
  }

  /** The content alone, as a line that stays as it is. */
  Line copyOfContent() {
    Line copy = new Line();
    copy.bytes = Arrays.copyOfRange(bytes, content, end);
    copy.end = copy.bytes.length;
    return copy;
  }

  static boolean isDigit(int letter) {
    return letter >= '0' && letter <= '9';
  }
}
