package org.lanescope.simulator.host;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.lanescope.simulator.device.Device;

/**
 * The buffers of one process, and copies between any of its addresses.
 *
 * <p>A shared buffer (pinned or managed) exists twice, at the same address in the process and on
 * the device. The process's copy is the true one, except while a kernel runs.
 */
final class Buffers {
  private record Buffer(long address, long size, boolean shared) {}

  /** A part of a shared buffer as it was when the kernel started. */
  private record Snapshot(long address, byte[] bytes) {}

  private final Connection connection;
  private final Supplier<Device> device;
  private final NavigableMap<Long, Buffer> buffers = new TreeMap<>();
  private final List<Snapshot> snapshots = new ArrayList<>();
  private long lowestEver = Long.MAX_VALUE;
  private long highestEver;
  private int count;

  Buffers(Connection connection, Supplier<Device> device) {
    this.connection = connection;
    this.device = device;
  }

  /** Allocates a buffer that is named after the function; an empty one is a null pointer. */
  long allocate(String function, long size, boolean shared) {
    if (size == 0) {
      return 0;
    }
    if (size < 0) {
      throw HipError.OUT_OF_MEMORY.because(
          "It was asked for " + Long.toUnsignedString(size) + " bytes.");
    }
    long address = device.get().allocate(size, "%s #%d".formatted(function, count + 1));
    if (shared) {
      mapInProcess(address, size);
    }
    count++;
    buffers.put(address, new Buffer(address, size, shared));
    lowestEver = Math.min(lowestEver, address);
    highestEver = Math.max(highestEver, address + size);
    return address;
  }

  void free(long address) {
    if (address == 0) {
      return;
    }
    Buffer buffer = buffers.remove(address);
    if (buffer == null) {
      throw HipError.INVALID_VALUE.because(
          "0x%x is not the start of a live buffer.".formatted(address));
    }
    device.get().free(address);
    if (buffer.shared()) {
      connection.unmap(address, buffer.size());
    }
  }

  void freeAll() {
    List.copyOf(buffers.keySet()).forEach(this::free);
  }

  /** Frees the device's part, after the process has gone. */
  void abandon() {
    buffers.keySet().forEach(address -> device.get().free(address));
    buffers.clear();
  }

  boolean isShared(long address) {
    Map.Entry<Long, Buffer> below = buffers.floorEntry(address);
    return below != null
        && below.getValue().shared()
        && address - below.getKey() < below.getValue().size();
  }

  /** The addresses decide the direction, as they do in AMD's runtime. */
  void copy(long to, long from, long size) {
    if (size != 0 && (to == 0 || from == 0 || size < 0)) {
      throw HipError.INVALID_VALUE.because("It was given a null pointer or a negative size.");
    }
    boolean toDevice = isOnDevice(to);
    boolean fromDevice = isOnDevice(from);
    for (long done = 0; done < size; done += Connection.CHUNK) {
      write(toDevice, to + done, read(fromDevice, from + done, chunk(size - done)));
    }
  }

  /** Fills device or shared memory with a pattern whose length is a power of two. */
  void fill(long address, byte[] pattern, long size) {
    if (size < 0) {
      throw HipError.INVALID_VALUE.because("It was given a negative size.");
    }
    byte[] bytes = new byte[chunk(size)];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = pattern[i & (pattern.length - 1)];
    }
    boolean onDevice = !isShared(address);
    for (long done = 0; done < size; done += bytes.length) {
      write(onDevice, address + done, Arrays.copyOf(bytes, chunk(size - done)));
    }
  }

  void copySharedToDevice() {
    snapshots.clear();
    for (Buffer buffer : buffers.values()) {
      for (long done = 0; buffer.shared() && done < buffer.size(); done += Connection.CHUNK) {
        long address = buffer.address() + done;
        byte[] bytes = read(false, address, chunk(buffer.size() - done));
        write(true, address, bytes);
        snapshots.add(new Snapshot(address, bytes));
      }
    }
  }

  /** Copies only what the kernel changed, since other host threads may have written the rest. */
  void copySharedToHost() {
    for (Snapshot before : snapshots) {
      byte[] after = read(true, before.address(), before.bytes().length);
      int start = Arrays.mismatch(before.bytes(), after);
      if (start >= 0) {
        int end = after.length;
        while (after[end - 1] == before.bytes()[end - 1]) {
          end--;
        }
        write(false, before.address() + start, Arrays.copyOfRange(after, start, end));
      }
    }
    snapshots.clear();
  }

  private void mapInProcess(long address, long size) {
    long mapped = connection.map(address, size);
    if (mapped != address) {
      if (mapped != -1) {
        connection.unmap(mapped, size);
      }
      device.get().free(address);
      throw HipError.OUT_OF_MEMORY.because(
          "The program has no room for it at 0x%x.".formatted(address));
    }
  }

  /** A freed or overrun device pointer counts too: the device can say what is wrong with it. */
  private boolean isOnDevice(long address) {
    return !isShared(address)
        && ((address >= lowestEver && address <= highestEver) || device.get().owns(address));
  }

  private byte[] read(boolean fromDevice, long address, int size) {
    if (!fromDevice) {
      return connection.read(address, size).array();
    }
    byte[] bytes = new byte[size];
    device.get().read(address, MemorySegment.ofArray(bytes));
    return bytes;
  }

  private void write(boolean toDevice, long address, byte[] bytes) {
    if (toDevice) {
      device.get().write(address, MemorySegment.ofArray(bytes));
    } else {
      connection.write(address, bytes);
    }
  }

  private static int chunk(long remaining) {
    return (int) Math.min(remaining, Connection.CHUNK);
  }
}
