package org.lanescope.corefile.driver;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lanescope.corefile.ProcessMemory;

/**
 * The runtime's {@code r_debug} and the code objects that it links, in host memory.
 *
 * @param version of the runtime's interface to debuggers
 * @param problem a phrase on why entries may be missing, or null if all are here
 */
public record CodeObjectList(int version, List<Entry> entries, @Nullable String problem) {
  /** The version that ROCm 6.2 to 6.4 have. */
  public static final int USUAL_VERSION = 10;

  public static final int HEAD_BYTES = 40;

  private static final int NODE_BYTES = 40;
  private static final int FIRST_NODE = 8;
  private static final int HOST_BREAKPOINT = 16;
  private static final int STATE = 24;
  private static final int NODE_URI = 8;
  private static final int NODE_NEXT = 24;
  private static final int MAX_ENTRIES = 100_000;
  private static final int MAX_URI_BYTES = 16_384;

  /** A loaded code object. */
  public record Entry(String uri, long loadBias) {}

  /** Reads as much as is sound, or nothing if the head is missing. It ends on any list. */
  public static Optional<CodeObjectList> read(ProcessMemory memory, long address) {
    return memory
        .bytesAt(address, STATE + Integer.BYTES)
        .map(
            head -> {
              List<Entry> entries = new ArrayList<>();
              String problem = follow(memory, head.getLong(FIRST_NODE), entries);
              if (problem == null && head.getInt(STATE) != 0) {
                problem = "the runtime was changing it";
              }
              return new CodeObjectList(head.getInt(0), List.copyOf(entries), problem);
            });
  }

  private static @Nullable String follow(ProcessMemory memory, long first, List<Entry> entries) {
    Set<Long> seen = new HashSet<>();
    for (long next = first; next != 0; ) {
      if (!seen.add(next)) {
        return "it loops back to 0x%x".formatted(next);
      }
      if (entries.size() == MAX_ENTRIES) {
        return "it has over " + MAX_ENTRIES + " entries";
      }
      ByteBuffer node = memory.bytesAt(next, NODE_NEXT + Long.BYTES).orElse(null);
      String uri = node == null ? null : string(memory, node.getLong(NODE_URI));
      if (node == null || uri == null) {
        return "its entry at 0x%x cannot be read".formatted(next);
      }
      entries.add(new Entry(uri, node.getLong(0)));
      next = node.getLong(NODE_NEXT);
    }
    return null;
  }

  private static @Nullable String string(ProcessMemory memory, long address) {
    byte[] bytes = new byte[MAX_URI_BYTES];
    long count = memory.read(address, MemorySegment.ofArray(bytes));
    for (int length = 0; length < count; length++) {
      if (bytes[length] == 0) {
        return new String(bytes, 0, length, StandardCharsets.UTF_8);
      }
    }
    return null;
  }

  /**
   * Lays out the head, the nodes and their URIs for a place in memory.
   *
   * @param hostBreakpoint the function that the runtime calls after each change
   */
  public byte[] toBytes(long address, long hostBreakpoint) {
    List<byte[]> uris =
        entries.stream().map(entry -> entry.uri().getBytes(StandardCharsets.UTF_8)).toList();
    int text = HEAD_BYTES + entries.size() * NODE_BYTES;
    ByteBuffer out =
        Structures.allocate(text + uris.stream().mapToInt(uri -> uri.length + 1).sum());
    out.putInt(0, version).putLong(HOST_BREAKPOINT, hostBreakpoint);
    int link = FIRST_NODE;
    for (int i = 0; i < entries.size(); i++) {
      int node = HEAD_BYTES + i * NODE_BYTES;
      out.putLong(link, address + node).putLong(node, entries.get(i).loadBias());
      out.putLong(node + NODE_URI, address + text).put(text, uris.get(i));
      text += uris.get(i).length + 1;
      link = node + NODE_NEXT;
    }
    return out.array();
  }
}
