package org.lanescope.corefile.wave;

import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * The start of a context save area. All numbers are unsigned, and count bytes from there.
 *
 * @param waveDataEnd the waves lie below it, down to the end of the control stack
 * @param debuggerOffset where a debugger may put displaced instructions
 */
public record SaveAreaHeader(
    long stackOffset,
    long stackBytes,
    long waveDataEnd,
    long waveDataBytes,
    long debuggerOffset,
    long debuggerBytes) {
  public static final int BYTES = 24;

  /** Reads the header from the start of a little-endian buffer. */
  public static SaveAreaHeader read(ByteBuffer in) {
    long[] words =
        IntStream.range(0, BYTES / Integer.BYTES)
            .mapToLong(i -> Integer.toUnsignedLong(in.getInt(i * Integer.BYTES)))
            .toArray();
    return new SaveAreaHeader(words[0], words[1], words[2], words[3], words[4], words[5]);
  }

  void write(ByteBuffer out) {
    LongStream.of(
            stackOffset, stackBytes, waveDataEnd, waveDataBytes, debuggerOffset, debuggerBytes)
        .forEach(word -> out.putInt((int) word));
  }

  /** Whether the parts meet, and lie in an area of this size. */
  public boolean isSound(long areaBytes) {
    return stackOffset + stackBytes == waveDataEnd - waveDataBytes
        && stackBytes % Integer.BYTES == 0
        && waveDataEnd <= areaBytes;
  }
}
