package org.lanescope.corefile;

import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Optional;

/** The memory in the cores of one process. The first file that has a byte gives it. */
public record CoreMemory(List<CoreFile> files) implements ProcessMemory {
  @Override
  public long read(long address, MemorySegment into) {
    long done = 0;
    while (done < into.byteSize()) {
      MemorySegment stored = from(address + done).orElse(null);
      if (stored == null) {
        break;
      }
      long count = Math.min(stored.byteSize(), into.byteSize() - done);
      MemorySegment.copy(stored, 0, into, done, count);
      done += count;
    }
    return done;
  }

  /** How many of these bytes there are before the first missing one. */
  public long extent(long address, long size) {
    long done = 0;
    while (done < size) {
      long run = from(address + done).map(MemorySegment::byteSize).orElse(0L);
      if (run == 0) {
        return done;
      }
      done += run;
    }
    return size;
  }

  /** The bytes without a copy, if one segment has them all. */
  public Optional<MemorySegment> slice(long address, long size) {
    return from(address)
        .filter(stored -> size >= 0 && size <= stored.byteSize())
        .map(stored -> stored.asSlice(0, size));
  }

  private Optional<MemorySegment> from(long address) {
    for (CoreFile file : files) {
      Optional<MemorySegment> stored = file.from(address);
      if (stored.isPresent()) {
        return stored;
      }
    }
    return Optional.empty();
  }

  /** The file that would have a missing byte, had it not been cut short. */
  public Optional<CoreFile> cutAt(long address) {
    return from(address).isPresent()
        ? Optional.empty()
        : files.stream().filter(file -> file.lists(address)).findFirst();
  }

  /** Why a byte is missing, as a phrase. */
  public String describeMiss(long address) {
    return cutAt(address)
        .map(file -> "0x%x was cut off the end of %s".formatted(address, file.path().getFileName()))
        .orElse("the core has no memory at 0x%x".formatted(address));
  }
}
