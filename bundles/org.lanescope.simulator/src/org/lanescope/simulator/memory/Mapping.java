package org.lanescope.simulator.memory;

import org.jspecify.annotations.Nullable;
import org.lanescope.core.Allocation;

/**
 * A run of mapped pages in global memory. Its bytes are kept in chunks, which take no room until
 * they are written.
 */
public final class Mapping {
  static final int PAGE_BYTES = 4096;
  static final int CHUNK_BYTES = 1 << 16;

  /** What a mapping is for. */
  public enum Use {
    /** A buffer that the program allocated. */
    BUFFER,
    /** A loaded code object. */
    CODE,
    /** What the runtime keeps for itself, such as kernel arguments. */
    RUNTIME
  }

  private final Allocation allocation;
  private final Use use;
  private final long base;
  private final long mappedBytes;
  private final int[] @Nullable [] chunks;
  private long committedBytes;
  private long fetchedStart = Long.MAX_VALUE;
  private long fetchedEnd;

  Mapping(Allocation allocation, Use use) {
    this.allocation = allocation;
    this.use = use;
    base = allocation.address();
    mappedBytes = Math.ceilDiv(allocation.size(), PAGE_BYTES) * PAGE_BYTES;
    chunks = new int[(int) Math.ceilDiv(mappedBytes, CHUNK_BYTES)][];
  }

  /** The bytes that were asked for. The rest of their last page is mapped too. */
  public Allocation allocation() {
    return allocation;
  }

  public Use use() {
    return use;
  }

  long end() {
    return base + mappedBytes;
  }

  long committedBytes() {
    return committedBytes;
  }

  boolean holds(long address, long bytes) {
    long offset = address - base;
    return offset >= 0 && offset <= mappedBytes - bytes;
  }

  void noteFetch(long address, int bytes) {
    fetchedStart = Math.min(fetchedStart, address);
    fetchedEnd = Math.max(fetchedEnd, address + bytes);
  }

  /** Whether instructions may have been fetched from these bytes. */
  boolean mayBeCode(long address, long bytes) {
    return address < fetchedEnd && address + bytes > fetchedStart;
  }

  /** The chunk that holds the address, or null while it is all zeros. */
  int @Nullable [] chunk(long address) {
    return chunks[chunkNumber(address)];
  }

  /** The size of the chunk that holds the address. Only the last can be short. */
  int chunkBytes(long address) {
    return (int) Math.min(CHUNK_BYTES, mappedBytes - (long) chunkNumber(address) * CHUNK_BYTES);
  }

  int[] commit(long address) {
    int bytes = chunkBytes(address);
    int[] chunk = new int[bytes / Integer.BYTES];
    chunks[chunkNumber(address)] = chunk;
    committedBytes += bytes;
    return chunk;
  }

  /** Where an address lies in its chunk, in bytes. Mappings start on a chunk's boundary. */
  static int offsetInChunk(long address) {
    return (int) address & CHUNK_BYTES - 1;
  }

  private int chunkNumber(long address) {
    return (int) ((address - base) >>> Integer.numberOfTrailingZeros(CHUNK_BYTES));
  }
}
