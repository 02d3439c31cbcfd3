package org.lanescope.simulator.host;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The memory that both a process and its kernels use. What HIP allocates is one file in memory that
 * both sides map. What the program registers exists twice, and the process's copy is the true one
 * except while a kernel runs.
 */
final class SharedBuffers {
  private static final long PAGE_BYTES = 4096;

  /** A part of a buffer as it was when the kernel got it. */
  private record Loan(long address, long hostAddress, byte[] bytes) {}

  private final Connection connection;
  private final Devices devices;
  private final Map<Buffer, Arena> mapped = new HashMap<>();
  private final Set<Buffer> mirrored = new LinkedHashSet<>();
  private final List<Loan> loans = new ArrayList<>();

  SharedBuffers(Connection connection, Devices devices) {
    this.connection = connection;
    this.devices = devices;
  }

  void add(long process, Buffer buffer) {
    if (buffer.kind() == Buffer.Kind.REGISTERED
        || !devices.device().share(buffer.address(), () -> map(process, buffer))) {
      mirrored.add(buffer);
    }
  }

  /** Forgets a buffer that the device has freed. */
  void remove(Buffer buffer) {
    mirrored.remove(buffer);
    Optional.ofNullable(mapped.remove(buffer)).ifPresent(Arena::close);
  }

  /** Gives up the engine's view of all buffers, which no kernel uses any more. */
  void close() {
    mapped.values().forEach(Arena::close);
    mapped.clear();
  }

  /** Whether the buffer exists twice, so that the device's copy may be stale. */
  boolean isMirrored(Buffer buffer) {
    return mirrored.contains(buffer);
  }

  private MemorySegment map(long process, Buffer buffer) {
    long size = Math.ceilDiv(buffer.size(), PAGE_BYTES) * PAGE_BYTES;
    long descriptor = connection.mapFile(buffer.hostAddress(), size);
    if (descriptor < 0) {
      throw HipError.OUT_OF_MEMORY.because(
          "The program cannot make a file in memory. Raise its limit on open files (ulimit -n).");
    }
    Path file = Path.of("/proc/" + process + "/fd/" + descriptor);
    try (FileChannel channel =
        FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
      Arena arena = mapped.computeIfAbsent(buffer, _ -> Arena.ofShared());
      return channel.map(FileChannel.MapMode.READ_WRITE, 0, size, arena);
    } catch (IOException e) {
      throw HipError.OUT_OF_MEMORY.because(
          "Cannot share memory with the program: " + e.getMessage() + ".");
    } finally {
      connection.closeFile(descriptor);
    }
  }

  void lendToDevice() {
    loans.clear();
    for (Buffer buffer : mirrored) {
      for (long done = 0; done < buffer.size(); done += Connection.CHUNK) {
        int size = (int) Math.min(Connection.CHUNK, buffer.size() - done);
        byte[] bytes = connection.read(buffer.hostAddress() + done, size).array();
        devices.device().write(buffer.address() + done, MemorySegment.ofArray(bytes));
        loans.add(new Loan(buffer.address() + done, buffer.hostAddress() + done, bytes));
      }
    }
  }

  /** Writes only the bytes that the kernel changed, since host threads may have written others. */
  void returnToHost() {
    for (Loan loan : loans) {
      byte[] bytes = new byte[loan.bytes().length];
      devices.device().read(loan.address(), MemorySegment.ofArray(bytes));
      if (!Arrays.equals(bytes, loan.bytes())) {
        for (int i = 0; i < bytes.length; i++) {
          bytes[i] ^= loan.bytes()[i];
        }
        connection.flipBits(loan.hostAddress(), bytes);
      }
    }
    loans.clear();
  }
}
