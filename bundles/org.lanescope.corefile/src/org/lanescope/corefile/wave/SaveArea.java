package org.lanescope.corefile.wave;

import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Lays out the context save area of one XCC, and finds the waves in it again. */
public final class SaveArea {
  private static final int ALIGNMENT = 256;
  private static final int SKIPPED_WORDS = 2;

  /** Right after the header, so that it stays in place however the waves change. */
  private static final int DEBUGGER_OFFSET = ALIGNMENT;

  private SaveArea() {}

  /** The size of an area for these waves. */
  public static long bytesFor(WaveLayout layout, List<WaveSlot> waves, int debuggerBytes) {
    return header(layout, waves, controlStack(layout, waves), debuggerBytes).waveDataEnd();
  }

  /**
   * Writes the header and the control stack, and returns the waves, cleared, to be filled in. The
   * debugger's memory is left as it is.
   *
   * @param debuggerBytes 32 for each displaced instruction; 0 will do for a core
   */
  public static List<SavedWave> create(
      WaveLayout layout, MemorySegment area, List<WaveSlot> waves, int debuggerBytes) {
    int[] stack = controlStack(layout, waves);
    SaveAreaHeader header = header(layout, waves, stack, debuggerBytes);
    header.write(headerOf(area));
    MemorySegment.copy(stack, 0, area, JAVA_INT_UNALIGNED, header.stackOffset(), stack.length);
    area.asSlice(header.waveDataEnd() - header.waveDataBytes(), header.waveDataBytes())
        .fill((byte) 0);
    return read(layout, area);
  }

  /** The waves of an area that {@link #create} laid out, in their order, as views of its bytes. */
  public static List<SavedWave> read(WaveLayout layout, MemorySegment area) {
    SaveAreaHeader header = SaveAreaHeader.read(headerOf(area));
    int[] stack =
        area.asSlice(header.stackOffset(), header.stackBytes()).toArray(JAVA_INT_UNALIGNED);
    ControlWords words = new ControlWords(layout);
    List<SavedWave> waves = new ArrayList<>();
    long end = header.waveDataEnd();
    int state = 0;
    int next = SKIPPED_WORDS;
    while (next < stack.length) {
      int word = stack[next++];
      if (ControlWords.IS_EVENT.in(word) != 0) {
        continue;
      }
      if (ControlWords.IS_STATE.in(word) != 0) {
        state = word;
        next += words.stateWords() - 1;
      } else {
        WaveSlot slot = words.slot(state, word);
        long size = SavedWave.bytesFor(layout, slot);
        end -= size;
        waves.add(new SavedWave(layout, slot, area.asSlice(end, size)));
      }
    }
    return waves;
  }

  private static ByteBuffer headerOf(MemorySegment area) {
    return area.asSlice(0, SaveAreaHeader.BYTES).asByteBuffer().order(ByteOrder.LITTLE_ENDIAN);
  }

  private static int[] controlStack(WaveLayout layout, List<WaveSlot> waves) {
    ControlWords words = new ControlWords(layout);
    IntStream.Builder stack = IntStream.builder();
    IntStream.range(0, SKIPPED_WORDS).forEach(_ -> stack.add(0));
    for (WaveSlot wave : waves) {
      if (wave.firstInGroup()) {
        stack.add(words.state(wave.shape()));
        IntStream.range(1, words.stateWords()).forEach(_ -> stack.add(0));
      }
      stack.add(words.wave(wave));
    }
    return stack.build().toArray();
  }

  private static SaveAreaHeader header(
      WaveLayout layout, List<WaveSlot> waves, int[] stack, int debuggerBytes) {
    ControlWords words = new ControlWords(layout);
    long data =
        waves.stream()
            .mapToLong(
                wave ->
                    SavedWave.bytesFor(
                        layout, words.slot(words.state(wave.shape()), words.wave(wave))))
            .sum();
    long stackBytes = (long) stack.length * Integer.BYTES;
    long stackEnd =
        Math.ceilDiv(DEBUGGER_OFFSET + debuggerBytes + stackBytes, ALIGNMENT) * ALIGNMENT;
    return new SaveAreaHeader(
        stackEnd - stackBytes, stackBytes, stackEnd + data, data, DEBUGGER_OFFSET, debuggerBytes);
  }
}
