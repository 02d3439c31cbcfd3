package org.lanescope.dbgapi.live;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.foreign.MemorySegment;
import org.lanescope.core.LanescopeException;
import org.lanescope.corefile.ProcessMemory;

/** The memory of a traced process, up to its next exec. Code can be written too. */
final class HostMemory implements ProcessMemory, AutoCloseable {
  private static final int BLOCK = 1 << 16;

  private final RandomAccessFile file;

  HostMemory(int pid) {
    try {
      file = new RandomAccessFile(new ProcFiles(pid).path("mem").toFile(), "rw");
    } catch (IOException e) {
      throw new LanescopeException(
          "Cannot open the memory of process %d: %s. Debug it as the user who owns it."
              .formatted(pid, e.getMessage()),
          e);
    }
  }

  @Override
  public long read(long address, MemorySegment into) {
    byte[] block = new byte[(int) Math.min(BLOCK, into.byteSize())];
    long done = 0;
    try {
      file.seek(address);
      while (done < into.byteSize()) {
        int count = file.read(block, 0, (int) Math.min(block.length, into.byteSize() - done));
        if (count <= 0) {
          break;
        }
        MemorySegment.copy(block, 0, into, JAVA_BYTE, done, count);
        done += count;
      }
    } catch (IOException _) {
      // The next byte is not mapped.
    }
    return done;
  }

  /** Returns whether all was written. */
  boolean write(long address, byte... bytes) {
    try {
      file.seek(address);
      file.write(bytes);
      return true;
    } catch (IOException _) {
      return false;
    }
  }

  @Override
  public void close() {
    try {
      file.close();
    } catch (IOException _) {
      // Nothing was buffered.
    }
  }
}
