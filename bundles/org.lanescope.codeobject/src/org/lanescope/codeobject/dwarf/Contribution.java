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

  /** Reads the next part, and moves the cursor past it. */
  static Contribution read(ByteReader in) {
    long length = in.u32();
    boolean isLong = length == LONG_FORMAT;
    ByteReader body = in.section(isLong ? in.u64() : length);
    int version = body.u16();
    if (version != 4 && version != 5) {
      throw new FormatException("it is DWARF " + version + ", and only 4 and 5 are supported");
    }
    return new Contribution(body, isLong ? Long.BYTES : Integer.BYTES, version);
  }

  long readOffset() {
    return body.unsigned(offsetSize);
  }
}
