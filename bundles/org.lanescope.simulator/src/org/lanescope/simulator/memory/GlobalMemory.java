package org.lanescope.simulator.memory;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.Allocation;
import org.lanescope.simulator.device.DeviceException;

/**
 * The device's memory. As on hardware, an access faults only if it leaves the mapped pages. Several
 * threads may access it at once, while none maps or unmaps. A subclass may keep the bytes
 * elsewhere, such as in another process.
 */
public non-sealed class GlobalMemory extends Memory {
  /** What may be allocated. Only what is used takes room in the machine's memory. */
  public static final long CAPACITY = 64L << 30;

  /** Short, as comparing is slow until Java has been asked for it often enough to compile it. */
  private static final MemorySegment ZEROS = MemorySegment.ofArray(new byte[Mapping.PAGE_BYTES]);

  /** Made on first use, as few programs have atomics and each handle costs start-up time. */
  private static final class Handles {
    static final VarHandle DWORD = ValueLayout.JAVA_INT.varHandle();
    static final VarHandle PAIR = ValueLayout.JAVA_LONG.varHandle();
  }

  private final AddressMap map = new AddressMap();
  private final List<CodeWatcher> codeWatchers = new ArrayList<>();
  private @Nullable FirstWrites firstWrites;
  private long allocatedBytes;
  private long committedBytes;

  /** Learns that bytes which may have been fetched as code are about to change or to vanish. */
  @FunctionalInterface
  public interface CodeWatcher {
    void changing(long address, long bytes);
  }

  public void watchCode(CodeWatcher watcher) {
    codeWatchers.add(watcher);
  }

  /** Announces all writes from now on, or none. Only one thread may write meanwhile. */
  public void watchWrites(@Nullable FirstWrites watcher) {
    firstWrites = watcher;
  }

  /** Maps zeroed memory, followed by a gap. */
  public Mapping map(long size, String label, Mapping.Use use) {
    if (size < 0 || size > freeBytes()) {
      throw new DeviceException(
          DeviceException.Kind.OUT_OF_MEMORY,
          "Cannot allocate %s bytes: the simulated GPU has %d bytes free."
              .formatted(Long.toUnsignedString(size), freeBytes()));
    }
    Mapping mapping = map.add(size, label, use);
    allocatedBytes += size;
    return mapping;
  }

  /**
   * Maps bytes that stay the caller's, such as those that the program has mapped too.
   *
   * @param address the start of a page
   * @param bytes native memory, in whole pages, that lasts until it is unmapped
   */
  public Mapping share(long address, MemorySegment bytes, String label) {
    return share(new Allocation(address, bytes.byteSize(), label), bytes);
  }

  /** Like the other {@code share}, for an allocation that may end inside its last page. */
  public Mapping share(Allocation allocation, MemorySegment bytes) {
    Mapping mapping = new Mapping(allocation, Mapping.Use.BUFFER);
    mapping.borrow(bytes);
    map.addAt(mapping);
    allocatedBytes += allocation.size();
    return mapping;
  }

  /** One of the shared buffers that have been accessed since {@link #forgetUseOfShared}. */
  public Optional<Allocation> sharedInUse() {
    return map.borrowedInUse();
  }

  public void forgetUseOfShared() {
    map.forgetUse();
  }

  public void unmap(Mapping mapping) {
    Allocation allocation = mapping.allocation();
    warnIfCode(mapping, allocation.address(), mapping.end() - allocation.address());
    map.remove(mapping);
    allocatedBytes -= allocation.size();
    committedBytes -= mapping.committedBytes();
    mapping.release();
  }

  /** By rising address. */
  public Collection<Mapping> mappings() {
    return Collections.unmodifiableCollection(map.all());
  }

  public Optional<Mapping> mappingAt(long address) {
    return Optional.of(map.at(address)).filter(mapping -> mapping.holds(address, 1));
  }

  /** The buffer that held the address, if it is among the last that were freed. */
  public Optional<Allocation> freedAt(long address) {
    return map.freedAt(address);
  }

  /** Says what lies at or near an address that is not mapped. */
  public String surroundings(long address) {
    return map.surroundings(address);
  }

  public long freeBytes() {
    return CAPACITY - allocatedBytes;
  }

  /** How many bytes are mapped from the address on. */
  public long mappedFrom(long address) {
    return mappingAt(address).map(mapping -> mapping.end() - address).orElse(0L);
  }

  /** Whether these bytes of one mapping are all zeros. What was never used is not looked at. */
  public boolean isUnwritten(long address, long bytes) {
    Mapping mapping = map.at(address);
    long end = Math.min(address + bytes, mapping.end());
    for (long at = address; at < end; at += roomInChunk(mapping, at)) {
      MemorySegment chunk = mapping.chunk(at);
      long count = Math.min(end - at, roomInChunk(mapping, at));
      if (chunk != null && !isZero(chunk.asSlice(mapping.offsetInChunk(at), count))) {
        return false;
      }
    }
    return true;
  }

  /** Reads a dword of code, or zero where nothing is mapped, and watches it from now on. */
  public int fetch(long address) {
    if (!holds(address, Integer.BYTES)) {
      return 0;
    }
    map.at(address).noteFetch(address, Integer.BYTES);
    return word(address, 0);
  }

  /** Copies mapped bytes out. */
  public void read(long address, MemorySegment into) {
    Mapping mapping = map.at(address);
    for (long done = 0; done < into.byteSize(); ) {
      long at = address + done;
      MemorySegment part = partOf(into, done, roomInChunk(mapping, at));
      MemorySegment chunk = mapping.chunk(at);
      if (chunk == null) {
        part.fill((byte) 0);
      } else {
        MemorySegment.copy(chunk, mapping.offsetInChunk(at), part, 0, part.byteSize());
      }
      done += part.byteSize();
    }
  }

  /** Copies bytes into mapped memory. */
  public void write(long address, MemorySegment from) {
    Mapping mapping = map.at(address);
    for (long done = 0; done < from.byteSize(); ) {
      long at = address + done;
      MemorySegment part = partOf(from, done, roomInChunk(mapping, at));
      // Clearing a large, fresh buffer must not make it take room.
      if (mapping.chunk(at) != null || !isZero(part)) {
        MemorySegment chunk = chunkToWrite(mapping, at, part.byteSize());
        MemorySegment.copy(part, 0, chunk, mapping.offsetInChunk(at), part.byteSize());
      }
      done += part.byteSize();
    }
  }

  private static boolean isZero(MemorySegment bytes) {
    for (long done = 0; done < bytes.byteSize(); done += ZEROS.byteSize()) {
      MemorySegment part = partOf(bytes, done, ZEROS.byteSize());
      if (part.mismatch(ZEROS.asSlice(0, part.byteSize())) >= 0) {
        return false;
      }
    }
    return true;
  }

  private static MemorySegment partOf(MemorySegment whole, long done, long most) {
    return whole.asSlice(done, Math.min(most, whole.byteSize() - done));
  }

  private static long roomInChunk(Mapping mapping, long address) {
    return Mapping.CHUNK_BYTES - mapping.offsetInChunk(address);
  }

  @Override
  public AddressSpace space() {
    return AddressSpace.GLOBAL;
  }

  @Override
  public boolean holds(long address, int bytes) {
    return map.at(address).holds(address, bytes);
  }

  @Override
  public String describeMiss(long address) {
    return Address.global(address) + ", " + map.surroundings(address);
  }

  @Override
  public boolean locate(Footprint at, int bytes, boolean writes) {
    long address = at.address;
    Mapping mapping = map.at(address);
    if (!mapping.holds(address, bytes)) {
      return false;
    }
    long chunkStart = address - mapping.offsetInChunk(address);
    // A write that may change code has to be announced, which only the slow way does.
    long start = writes ? Math.max(chunkStart, mapping.fetchedEnd()) : chunkStart;
    if (!at.fitsIn(start, chunkStart + mapping.chunkBytes(address), bytes, 1)) {
      return false;
    }
    at.origin += (int) (start - chunkStart);
    at.chunk = committed(mapping, address);
    if (writes && firstWrites != null) {
      firstWrites.before(at, chunkStart, bytes);
    }
    return true;
  }

  @Override
  public void read(Footprint at, int distance, int[] register) {
    ChunkAccess.read(at, distance, register);
  }

  @Override
  public void write(Footprint at, int distance, int[] register) {
    ChunkAccess.write(at, distance, register);
  }

  @Override
  public void readPair(Footprint at, int distance, int[] low, int[] high) {
    ChunkAccess.readPair(at, distance, low, high);
  }

  @Override
  public void writePair(Footprint at, int distance, int[] low, int[] high) {
    ChunkAccess.writePair(at, distance, low, high);
  }

  /** The dword that lies some bytes into the lowest lane's part of a located access. */
  public int readDword(Footprint at, int distance) {
    return at.chunk.get(ValueLayout.JAVA_INT_UNALIGNED, at.origin + distance);
  }

  /** Loads one or two bytes for each lane of a located access, and extends them with zeros. */
  public void readPart(Footprint at, int bytes, int[] into) {
    ChunkAccess.readPart(at, bytes, into);
  }

  /** Stores one or two bytes for each lane of a located access, from bit {@code shift} up. */
  public void writePart(Footprint at, int bytes, int[] from, int shift) {
    ChunkAccess.writePart(at, bytes, from, shift);
  }

  @Override
  protected int word(long address, int lane) {
    Mapping mapping = map.at(address);
    MemorySegment chunk = mapping.chunk(address);
    return chunk == null
        ? 0
        : chunk.get(
            ValueLayout.JAVA_INT_UNALIGNED, mapping.offsetInChunk(address) & -Integer.BYTES);
  }

  @Override
  protected void setWord(long address, int lane, int value) {
    Mapping mapping = map.at(address);
    long aligned = address & -Integer.BYTES;
    chunkToWrite(mapping, aligned, Integer.BYTES)
        .set(ValueLayout.JAVA_INT_UNALIGNED, mapping.offsetInChunk(aligned), value);
  }

  @Override
  protected boolean replace(long address, int lane, int bytes, long old, long value) {
    Mapping mapping = map.at(address);
    MemorySegment chunk = chunkToWrite(mapping, address, bytes);
    long offset = mapping.offsetInChunk(address);
    return bytes == Long.BYTES
        ? Handles.PAIR.compareAndSet(chunk, offset, old, value)
        : Handles.DWORD.compareAndSet(chunk, offset, (int) old, (int) value);
  }

  /** Every write that is not located passes here, whether by a wave, the host or the debugger. */
  private MemorySegment chunkToWrite(Mapping mapping, long address, long bytes) {
    warnIfCode(mapping, address, bytes);
    if (firstWrites != null) {
      firstWrites.before(address, bytes);
    }
    return committed(mapping, address);
  }

  private void warnIfCode(Mapping mapping, long address, long bytes) {
    if (mapping.mayBeCode(address, bytes)) {
      codeWatchers.forEach(watcher -> watcher.changing(address, bytes));
    }
  }

  private MemorySegment committed(Mapping mapping, long address) {
    MemorySegment chunk = mapping.chunk(address);
    return chunk == null ? commit(mapping, address) : chunk;
  }

  private synchronized MemorySegment commit(Mapping mapping, long address) {
    MemorySegment byAnotherThread = mapping.chunk(address);
    if (byAnotherThread != null) {
      return byAnotherThread;
    }
    MachineMemory.requireRoom(committedBytes);
    MemorySegment chunk = mapping.commit(address);
    committedBytes += chunk.byteSize();
    return chunk;
  }
}
