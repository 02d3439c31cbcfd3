package org.lanescope.simulator.host;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.lanescope.simulator.device.Device;

/** The buffers of one process. */
final class Buffers {
  private final Connection connection;
  private final Devices devices;
  private final SharedBuffers shared;
  private final NavigableMap<Long, Buffer> buffers = new TreeMap<>();
  private final NavigableMap<Long, Buffer> registeredByHostAddress = new TreeMap<>();
  private long lowestEver = Long.MAX_VALUE;
  private long highestEver;
  private int count;

  Buffers(Connection connection, Devices devices) {
    this.connection = connection;
    this.devices = devices;
    shared = new SharedBuffers(connection, devices);
  }

  SharedBuffers shared() {
    return shared;
  }

  Device device() {
    return devices.device();
  }

  /** Allocates a buffer that is named after the function; an empty one is a null pointer. */
  long allocate(Call call, Buffer.Kind kind, long size, int flags) {
    return allocate(call, nextLabel(call), kind, size, flags);
  }

  long allocate(Call call, String label, Buffer.Kind kind, long size, int flags) {
    if (size == 0) {
      return 0;
    }
    long address = reserve(label, size);
    long hostAddress = kind == Buffer.Kind.DEVICE ? 0 : mapInProcess(address, size);
    add(call, new Buffer(kind, address, hostAddress, size, devices.current(call), flags));
    return address;
  }

  void register(Call call, long hostAddress, long size, int flags) {
    Map.Entry<Long, Buffer> below = registeredByHostAddress.lowerEntry(hostAddress + size);
    if (below != null && below.getKey() + below.getValue().size() > hostAddress) {
      throw HipError.HOST_MEMORY_ALREADY_REGISTERED.because("It overlaps an earlier range.");
    }
    if (size <= 0 || at(hostAddress).isPresent()) {
      throw HipError.INVALID_VALUE.because("The range is empty, or is memory that HIP allocated.");
    }
    long address = reserve(nextLabel(call), size);
    Buffer buffer =
        new Buffer(
            Buffer.Kind.REGISTERED, address, hostAddress, size, devices.current(call), flags);
    registeredByHostAddress.put(hostAddress, buffer);
    add(call, buffer);
  }

  void unregister(long hostAddress) {
    Buffer buffer = registeredByHostAddress.get(hostAddress);
    if (buffer == null) {
      throw HipError.HOST_MEMORY_NOT_REGISTERED.because(
          "No registered range starts at 0x%x.".formatted(hostAddress));
    }
    release(buffer);
  }

  void free(long address) {
    if (address == 0) {
      return;
    }
    Buffer buffer = buffers.get(address);
    if (buffer == null || outlastsFree(buffer)) {
      throw HipError.INVALID_VALUE.because(
          "0x%x is not the start of a live buffer.".formatted(address));
    }
    release(buffer);
  }

  void freeAllOf(int gpu) {
    for (Buffer buffer : List.copyOf(buffers.values())) {
      if (buffer.gpu() == gpu && buffer.kind() != Buffer.Kind.MANAGED_VARIABLE) {
        release(buffer);
      }
    }
  }

  /** Frees the device's part, after the process has gone. */
  void abandon() {
    buffers.keySet().forEach(address -> device().free(address));
    buffers.clear();
  }

  /** The buffer that holds what a pointer of either side points to. */
  Optional<Buffer> at(long pointer) {
    return holding(buffers, pointer).or(() -> holding(registeredByHostAddress, pointer));
  }

  /** A freed or overrun device pointer counts too: the device can say what is wrong with it. */
  boolean isDeviceAddress(long address) {
    return (address >= lowestEver && address <= highestEver) || device().owns(address);
  }

  private static Optional<Buffer> holding(NavigableMap<Long, Buffer> byStart, long pointer) {
    return Optional.ofNullable(byStart.floorEntry(pointer))
        .filter(below -> pointer - below.getKey() < below.getValue().size())
        .map(Map.Entry::getValue);
  }

  private static boolean outlastsFree(Buffer buffer) {
    return buffer.kind() == Buffer.Kind.REGISTERED || buffer.kind() == Buffer.Kind.MANAGED_VARIABLE;
  }

  private String nextLabel(Call call) {
    return call.name() + " #" + (count + 1);
  }

  private long reserve(String label, long size) {
    if (size < 0) {
      throw HipError.OUT_OF_MEMORY.because(
          "It was asked for " + Long.toUnsignedString(size) + " bytes.");
    }
    return device().allocate(size, label);
  }

  private void add(Call call, Buffer buffer) {
    count++;
    buffers.put(buffer.address(), buffer);
    lowestEver = Math.min(lowestEver, buffer.address());
    highestEver = Math.max(highestEver, buffer.address() + buffer.size());
    try {
      if (buffer.isShared()) {
        shared.add(call.process(), buffer);
      }
    } catch (HipError.Failure e) {
      release(buffer);
      throw e;
    }
  }

  private void release(Buffer buffer) {
    buffers.remove(buffer.address());
    device().free(buffer.address());
    shared.remove(buffer);
    if (buffer.kind() == Buffer.Kind.REGISTERED) {
      registeredByHostAddress.remove(buffer.hostAddress());
    } else if (buffer.isShared()) {
      connection.unmap(buffer.address(), buffer.size());
    }
  }

  private long mapInProcess(long address, long size) {
    long mapped = connection.map(address, size);
    if (mapped != address) {
      if (mapped != -1) {
        connection.unmap(mapped, size);
      }
      device().free(address);
      throw HipError.OUT_OF_MEMORY.because(
          "The program has no room for it at 0x%x.".formatted(address));
    }
    return mapped;
  }
}
