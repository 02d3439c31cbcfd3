package org.lanescope.simulator.host;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Keeps the two copies of pinned, managed and registered memory in step. The process's copy is the
 * true one, except while a kernel runs.
 */
final class SharedBuffers {
  /** A part of a buffer as it was when the kernel got it. */
  private record Loan(long address, long hostAddress, byte[] bytes) {}

  private final Connection connection;
  private final Devices devices;
  private final Set<Buffer> buffers = new LinkedHashSet<>();
  private final List<Loan> loans = new ArrayList<>();

  SharedBuffers(Connection connection, Devices devices) {
    this.connection = connection;
    this.devices = devices;
  }

  void add(Buffer buffer) {
    buffers.add(buffer);
  }

  void remove(Buffer buffer) {
    buffers.remove(buffer);
  }

  void lendToDevice() {
    loans.clear();
    for (Buffer buffer : buffers) {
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
