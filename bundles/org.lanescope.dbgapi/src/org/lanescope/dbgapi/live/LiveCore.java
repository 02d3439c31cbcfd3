package org.lanescope.dbgapi.live;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import org.lanescope.core.LanescopeException;
import org.lanescope.corefile.CoreFileWriter;
import org.lanescope.corefile.ProcessMemory;
import org.lanescope.corefile.Region;
import org.lanescope.corefile.driver.KfdNote;
import org.lanescope.dbgapi.binding.AttachedProcess;

/**
 * Writes the core of a held process. The runtime keeps its queues, its saved waves and its list of
 * code objects in host memory, so the host's data goes in with the GPU's, and one file is enough.
 */
final class LiveCore {
  private static final int PAGE = 4096;
  private static final long PRESENT_OR_SWAPPED = 3L << 62;

  private LiveCore() {}

  static void write(Path file, HostProcess host, GpuSession gpu) {
    if (!gpu.hasRuntime()) {
      throw new LanescopeException(
          "The program has not started its GPU runtime, so there is nothing to save. Run it to a"
              + " kernel first.");
    }
    ProcFiles files = new ProcFiles(host.pid());
    try (RandomAccessFile pages = new RandomAccessFile(files.path("pagemap").toFile(), "r")) {
      List<Region> regions =
          files.mappings().stream()
              .filter(mapping -> isWanted(mapping) && isReadable(mapping, host.memory()))
              .map(
                  mapping ->
                      new Region(
                          mapping.start(),
                          mapping.end() - mapping.start(),
                          isPlainMemory(mapping)
                              ? new Sparse(host.memory(), pages)
                              : host.memory()))
              .sorted(Comparator.comparingLong(Region::size))
              .toList();
      gpu.code().whileUncovered(() -> writeFrozen(file, gpu.process(), regions));
    } catch (IOException e) {
      throw new LanescopeException("Cannot write the core: " + e.getMessage() + ".", e);
    }
  }

  private static void writeFrozen(Path file, AttachedProcess process, List<Region> regions) {
    process.freeze();
    try {
      CoreFileWriter.write(file, List.of(KfdNote.wrap(process.coreNote())), regions);
    } finally {
      process.unfreeze();
    }
  }

  /** The host has no access to much of the GPU's memory, but its debugger has. */
  private static boolean isWanted(ProcFiles.Mapping mapping) {
    String name = mapping.name();
    boolean device =
        name.startsWith("/dev/") && !name.startsWith("/dev/zero") && !name.startsWith("/dev/shm/");
    return name.contains("renderD")
        || !device && mapping.permissions().startsWith(name.isEmpty() ? "r" : "rw");
  }

  private static boolean isReadable(ProcFiles.Mapping mapping, ProcessMemory memory) {
    return memory.bytesAt(mapping.start(), 1).isPresent()
        && memory.bytesAt(mapping.end() - 1, 1).isPresent();
  }

  private static boolean isPlainMemory(ProcFiles.Mapping mapping) {
    return mapping.name().isEmpty() && mapping.permissions().endsWith("p");
  }

  /** Anonymous memory, of which programs reserve far more than they touch. */
  private record Sparse(ProcessMemory memory, RandomAccessFile pages) implements ProcessMemory {
    @Override
    public long read(long address, MemorySegment into) {
      return memory.read(address, into);
    }

    @Override
    public boolean isBlank(long address, long size) {
      ByteBuffer entries =
          ByteBuffer.allocate((int) Math.ceilDiv(size, PAGE) * Long.BYTES)
              .order(ByteOrder.LITTLE_ENDIAN);
      try {
        pages.seek(address / PAGE * Long.BYTES);
        pages.readFully(entries.array());
      } catch (IOException _) {
        return false;
      }
      while (entries.hasRemaining()) {
        if ((entries.getLong() & PRESENT_OR_SWAPPED) != 0) {
          return false;
        }
      }
      return true;
    }
  }
}
