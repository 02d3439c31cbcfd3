package org.lanescope.simulator.memory;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Allocation;

/**
 * A run of mapped pages in global memory. Its bytes are kept outside the Java heap, in chunks that
 * take no room until they are used.
 */
public final class Mapping {
  static final int PAGE_BYTES = 4096;
  static final int CHUNK_BYTES = 1 << 24;

  /**
   * Closing an arena halts all threads, which is not worth it for the garbage of a small mapping.
   */
  private static final int SMALL_BYTES = 1 << 16;

  private static final int CACHE_LINE_BYTES = 64;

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
  private final @Nullable MemorySegment[] chunks;
  private @Nullable Arena arena;
  private boolean borrowed;
  private long committedBytes;
  private long fetchedStart = Long.MAX_VALUE;
  private long fetchedEnd;

  Mapping(Allocation allocation, Use use) {
    this.allocation = allocation;
    this.use = use;
    base = allocation.address();
    mappedBytes = Math.ceilDiv(allocation.size(), PAGE_BYTES) * PAGE_BYTES;
    chunks = new MemorySegment[(int) Math.ceilDiv(mappedBytes, CHUNK_BYTES)];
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

  /** The address from which on no instruction has been fetched. */
  long fetchedEnd() {
    return fetchedEnd;
  }

  /** The chunk that holds the address, or null while it is all zeros. */
  @Nullable MemorySegment chunk(long address) {
    return chunks[chunkNumber(address)];
  }

  /** The size of the chunk that holds the address. Only the last can be short. */
  int chunkBytes(long address) {
    return (int) Math.min(CHUNK_BYTES, mappedBytes - (long) chunkNumber(address) * CHUNK_BYTES);
  }

  /** Where an address lies in its chunk, in bytes. */
  int offsetInChunk(long address) {
    return (int) (address - base) & CHUNK_BYTES - 1;
  }

  MemorySegment commit(long address) {
    if (arena == null && mappedBytes > SMALL_BYTES) {
      arena = Arena.ofShared();
    }
    MemorySegment chunk =
        (arena == null ? Arena.ofAuto() : arena).allocate(chunkBytes(address), CACHE_LINE_BYTES);
    // Other threads find the chunk without a lock, and must find it zeroed.
    VarHandle.releaseFence();
    chunks[chunkNumber(address)] = chunk;
    committedBytes += chunk.byteSize();
    return chunk;
  }

  /** Makes all chunks of bytes that belong to someone else. */
  void borrow(MemorySegment bytes) {
    borrowed = true;
    for (int i = 0; i < chunks.length; i++) {
      long offset = (long) i * CHUNK_BYTES;
      chunks[i] = bytes.asSlice(offset, chunkBytes(base + offset));
    }
  }

  boolean isBorrowed() {
    return borrowed;
  }

  void release() {
    if (arena != null) {
      arena.close();
      arena = null;
    }
  }

  private int chunkNumber(long address) {
    return (int) ((address - base) >>> Integer.numberOfTrailingZeros(CHUNK_BYTES));
  }
}
