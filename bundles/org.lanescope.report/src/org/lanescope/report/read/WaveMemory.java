package org.lanescope.report.read;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.MemoryBlock;

/** The LDS and the kernel's arguments that were printed with one wave, read again from its log. */
final class WaveMemory {
  static final int ROW_BYTES = 32;

  private final NavigableMap<Long, byte[]> lds = new TreeMap<>();
  private final NavigableMap<Long, byte[]> kernargs = new TreeMap<>();
  private final @Nullable Long kernargsStart;
  private final String whyMissing;
  private LineKind section = LineKind.SECTION;

  WaveMemory(ProcessLog process, WaveEntry entry) {
    kernargsStart = entry.header.kernargs();
    whyMissing = WaveText.reread(process, entry, entry.end, this::accept).orElse(WaveText.MISSING);
  }

  private void accept(LineKind kind, Line line) {
    if (kind == LineKind.LDS || kind == LineKind.KERNARGS || kind == LineKind.SECTION) {
      section = kind;
    } else if (kind == LineKind.ROW) {
      int colon = line.afterHex(line.content + 2);
      long address = line.number(line.content + 2, colon, 16);
      if (section == LineKind.LDS) {
        lds.put(address, words(line, colon + 1));
      } else if (section == LineKind.KERNARGS && kernargsStart != null) {
        // A first row that is not aligned begins with blanks.
        kernargs.put(Math.max(address, kernargsStart), words(line, colon + 1));
      }
    }
  }

  private static byte[] words(Line line, int from) {
    ByteBuffer row = ByteBuffer.allocate(ROW_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    int at = line.afterSpaces(from);
    while (row.hasRemaining() && RegisterLine.digitsAt(line, at) == 8) {
      int next = line.afterSpaces(at + 8);
      if (line.afterHex(next) == next && !RegisterLine.mayFollowValue(line, next)) {
        break;
      }
      row.putInt((int) line.number(at, at + 8, 16));
      at = next;
    }
    return Arrays.copyOf(row.array(), row.position());
  }

  MemoryBlock read(Address start, int length) {
    NavigableMap<Long, byte[]> rows = start.space() == AddressSpace.LOCAL ? lds : kernargs;
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    while (bytes.size() < length) {
      long address = start.offset() + bytes.size();
      Map.Entry<Long, byte[]> row = rows.floorEntry(address);
      if (row == null || Long.compareUnsigned(address - row.getKey(), row.getValue().length) >= 0) {
        return new MemoryBlock(start, bytes.toByteArray(), whyMissing);
      }
      int skipped = (int) (address - row.getKey());
      bytes.write(
          row.getValue(),
          skipped,
          Math.min(row.getValue().length - skipped, length - bytes.size()));
    }
    return new MemoryBlock(start, bytes.toByteArray(), null);
  }
}
