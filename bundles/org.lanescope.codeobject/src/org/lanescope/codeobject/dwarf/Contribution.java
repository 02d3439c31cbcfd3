package org.lanescope.codeobject.dwarf;

import org.lanescope.codeobject.binary.ByteReader;
import org.lanescope.codeobject.binary.FormatException;

/**
 * A part of a debug section that starts with its length and version.
 *
 * @param body a cursor after the version, which ends where the part does
 * @param offsetSize 4, or 8 in the 64-bit format
 */
record Contribution(ByteReader body, int offsetSize, int version) {
  private static final long LONG_FORMAT = 0xffffffffL;

  /** A part of which only the length has been read, so that the next is found whatever it holds. */
  record Frame(ByteReader body, int offsetSize) {
    /** Reads the next part, and moves the cursor past it. */
    static Frame read(ByteReader in) {
      long length = in.u32();
      if (length == 0) {
        throw new FormatException("a part of it has no length");
      }
      boolean isLong = length == LONG_FORMAT;
      return new Frame(in.section(isLong ? in.u64() : length), isLong ? Long.BYTES : Integer.BYTES);
    }

    Contribution open() {
      int version = body.u16();
      if (version != 4 && version != 5) {
        throw new FormatException("it is DWARF " + version + ", and only 4 and 5 are supported");
      }
      return new Contribution(body, offsetSize, version);
    }
  }

  long readOffset() {
    return body.unsigned(offsetSize);
  }
}
