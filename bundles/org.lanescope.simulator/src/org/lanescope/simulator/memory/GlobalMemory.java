package org.lanescope.simulator.memory;

import java.lang.foreign.MemorySegment;
import java.util.Collection;
import java.util.Collections;
import java.util.Optional;
import java.util.stream.LongStream;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.Allocation;
import org.lanescope.simulator.device.DeviceException;

/**
 * The device's memory. As on hardware, an access faults only if it leaves the mapped pages. A
 * subclass may keep the bytes elsewhere, such as in another process.
 */
public non-sealed class GlobalMemory extends Memory {
  /** What may be allocated. Only what is written takes room on the Java heap. */
  public static final long CAPACITY = 64L << 30;

  private static final MemorySegment ZEROS = MemorySegment.ofArray(new byte[Mapping.CHUNK_BYTES]);

  private final AddressMap map = new AddressMap();
  private final long commitLimit = Runtime.getRuntime().maxMemory() / 4 * 3;
  private CodeWatcher codeWatcher = (address, bytes) -> {};
  private long allocatedBytes;
  private long committedBytes;

  /** Learns that bytes which may have been fetched as code are about to change or to vanish. */
  @FunctionalInterface
  public interface CodeWatcher {
    void changing(long address, long bytes);
  }

  public void watchCode(CodeWatcher watcher) {
    codeWatcher = watcher;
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

  public void unmap(Mapping mapping) {
    Allocation allocation = mapping.allocation();
    warnIfCode(mapping, allocation.address(), mapping.end() - allocation.address());
    map.remove(mapping);
    allocatedBytes -= allocation.size();
    committedBytes -= mapping.committedBytes();
  }

  /** By rising address. */
  public Collection<Mapping> mappings() {
    return Collections.unmodifiableCollection(map.all());
  }

  public Optional<Mapping> mappingAt(long address) {
    return Optional.of(map.at(address)).filter(mapping -> mapping.holds(address, 1));
  }

  public long freeBytes() {
    return CAPACITY - allocatedBytes;
  }

  /** How many bytes are mapped from the address on. */
  public long mappedFrom(long address) {
    return mappingAt(address).map(mapping -> mapping.end() - address).orElse(0L);
  }

  /** Whether nothing has been stored near these bytes of one mapping, so that they are zeros. */
  public boolean isUnwritten(long address, long bytes) {
    Mapping mapping = map.at(address);
    long first = address - Mapping.offsetInChunk(address);
    return LongStream.iterate(first, at -> at < address + bytes, at -> at + Mapping.CHUNK_BYTES)
        .allMatch(at -> mapping.chunk(at) == null);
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
      MemorySegment part = partInChunk(into, done, address + done);
      int[] chunk = mapping.chunk(address + done);
      if (chunk == null) {
        part.fill((byte) 0);
      } else {
        part.copyFrom(bytesOf(chunk, address + done, part.byteSize()));
      }
      done += part.byteSize();
    }
  }

  /** Copies bytes into mapped memory. */
  public void write(long address, MemorySegment from) {
    for (long done = 0; done < from.byteSize(); ) {
      MemorySegment part = partInChunk(from, done, address + done);
      // Clearing a large, fresh buffer must not make it take room.
      if (map.at(address).chunk(address + done) != null || !isZero(part)) {
        int[] chunk = chunkToWrite(address + done, part.byteSize());
        bytesOf(chunk, address + done, part.byteSize()).copyFrom(part);
      }
      done += part.byteSize();
    }
  }

  private static boolean isZero(MemorySegment part) {
    return part.mismatch(ZEROS.asSlice(0, part.byteSize())) < 0;
  }

  private static MemorySegment partInChunk(MemorySegment whole, long done, long address) {
    long room = Mapping.CHUNK_BYTES - Mapping.offsetInChunk(address);
    return whole.asSlice(done, Math.min(room, whole.byteSize() - done));
  }

  private static MemorySegment bytesOf(int[] chunk, long address, long bytes) {
    return MemorySegment.ofArray(chunk).asSlice(Mapping.offsetInChunk(address), bytes);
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
  public long misses(long[] addresses, long lanes, int bytes) {
    Mapping likely = map.at(addresses[Long.numberOfTrailingZeros(lanes)]);
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      if (!likely.holds(addresses[Long.numberOfTrailingZeros(rest)], bytes)) {
        return super.misses(addresses, rest, bytes);
      }
    }
    return 0;
  }

  @Override
  public void gather(long[] addresses, int offset, long lanes, int[] register) {
    long chunkStart = 0;
    int[] chunk = null;
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      int lane = Long.numberOfTrailingZeros(rest);
      long address = addresses[lane] + offset;
      boolean alignedInChunk = (address & ~(Mapping.CHUNK_BYTES - Integer.BYTES)) == chunkStart;
      if (alignedInChunk && chunk != null) {
        register[lane] = chunk[Mapping.offsetInChunk(address) >> 2];
      } else {
        register[lane] = load(address, lane, Integer.BYTES);
        chunkStart = address - Mapping.offsetInChunk(address);
        chunk = map.at(address).chunk(address);
      }
    }
  }

  @Override
  protected int word(long address, int lane) {
    int[] chunk = map.at(address).chunk(address);
    return chunk == null ? 0 : chunk[Mapping.offsetInChunk(address) >> 2];
  }

  @Override
  protected void setWord(long address, int lane, int value) {
    chunkToWrite(address & -Integer.BYTES, Integer.BYTES)[Mapping.offsetInChunk(address) >> 2] =
        value;
  }

  /** Every write to global memory passes here, whether by a wave, the host or the debugger. */
  private int[] chunkToWrite(long address, long bytes) {
    Mapping mapping = map.at(address);
    warnIfCode(mapping, address, bytes);
    int[] chunk = mapping.chunk(address);
    return chunk == null ? commit(mapping, address) : chunk;
  }

  private void warnIfCode(Mapping mapping, long address, long bytes) {
    if (mapping.mayBeCode(address, bytes)) {
      codeWatcher.changing(address, bytes);
    }
  }

  private int[] commit(Mapping mapping, long address) {
    if (committedBytes >= commitLimit) {
      throw new DeviceException(
          DeviceException.Kind.OUT_OF_MEMORY,
          ("The program has written %d MiB of GPU memory, which is all that the simulator has room"
                  + " for. Use a smaller input, or give Java a larger heap with -Xmx.")
              .formatted(committedBytes >> 20));
    }
    committedBytes += mapping.chunkBytes(address);
    return mapping.commit(address);
  }
}
