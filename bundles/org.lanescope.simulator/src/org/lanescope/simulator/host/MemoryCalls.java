package org.lanescope.simulator.host;

import java.util.Arrays;
import org.lanescope.core.Allocation;

/** Allocating, copying and filling memory. The asynchronous forms complete at once. */
final class MemoryCalls {
  private static final long PITCH_ALIGNMENT = 256;

  private final Connection connection;
  private final Buffers buffers;
  private final KernelCalls kernels;

  MemoryCalls(Connection connection, Buffers buffers, KernelCalls kernels) {
    this.connection = connection;
    this.buffers = buffers;
    this.kernels = kernels;
  }

  void addTo(CallTable table) {
    addAllocations(table);
    addCopies(table);
    addSymbols(table);
  }

  private void addAllocations(CallTable table) {
    table.add(
        call -> allocate(call, call.word(1), false),
        "hipMalloc",
        "hipMallocAsync",
        "hipExtMallocWithFlags");
    table.add(
        call -> allocate(call, call.word(1), true),
        "hipHostMalloc",
        "hipHostAlloc",
        "hipMallocHost",
        "hipMemAllocHost",
        "hipMallocManaged");
    table.add(this::allocatePitched, "hipMallocPitch");
    table.add(
        call -> buffers.free(call.word(0)),
        "hipFree",
        "hipFreeAsync",
        "hipHostFree",
        "hipFreeHost");
    table.add(call -> buffers.freeAll(), "hipDeviceReset");
    table.add(this::devicePointer, "hipHostGetDevicePointer");
    table.addSucceeding("hipMemPrefetchAsync", "hipMemAdvise");
  }

  private void addCopies(CallTable table) {
    table.add(
        call -> buffers.copy(call.word(0), call.word(1), call.word(2)),
        "hipMemcpy",
        "hipMemcpyAsync",
        "hipMemcpyWithStream",
        "hipMemcpyHtoD",
        "hipMemcpyHtoDAsync",
        "hipMemcpyDtoH",
        "hipMemcpyDtoHAsync",
        "hipMemcpyDtoD",
        "hipMemcpyDtoDAsync");
    table.add(this::copyRows, "hipMemcpy2D", "hipMemcpy2DAsync");
    table.add(
        call -> fill(call, Byte.BYTES),
        "hipMemset",
        "hipMemsetAsync",
        "hipMemsetD8",
        "hipMemsetD8Async");
    table.add(call -> fill(call, Short.BYTES), "hipMemsetD16", "hipMemsetD16Async");
    table.add(call -> fill(call, Integer.BYTES), "hipMemsetD32", "hipMemsetD32Async");
  }

  private void addSymbols(CallTable table) {
    table.add(
        call -> buffers.copy(inVariable(call, 0), call.word(1), call.word(2)),
        "hipMemcpyToSymbol",
        "hipMemcpyToSymbolAsync");
    table.add(
        call -> buffers.copy(call.word(0), inVariable(call, 1), call.word(2)),
        "hipMemcpyFromSymbol",
        "hipMemcpyFromSymbolAsync");
    table.add(
        call -> connection.writeLong(call.pointer(0), kernels.variable(call.word(1)).address()),
        "hipGetSymbolAddress");
    table.add(
        call -> connection.writeLong(call.pointer(0), kernels.variable(call.word(1)).size()),
        "hipGetSymbolSize");
  }

  private void allocate(Call call, long size, boolean shared) {
    connection.writeLong(call.pointer(0), 0);
    connection.writeLong(call.pointer(0), buffers.allocate(call.name(), size, shared));
  }

  private void allocatePitched(Call call) {
    long pitch = Math.ceilDiv(call.word(2), PITCH_ALIGNMENT) * PITCH_ALIGNMENT;
    connection.writeLong(call.pointer(1), pitch);
    boolean overflows = Math.unsignedMultiplyHigh(pitch, call.word(3)) != 0;
    allocate(call, overflows ? -1 : pitch * call.word(3), false);
  }

  private void devicePointer(Call call) {
    if (!buffers.isShared(call.word(1))) {
      throw HipError.INVALID_VALUE.because("The pointer is not from hipHostMalloc.");
    }
    connection.writeLong(call.pointer(0), call.word(1));
  }

  private void copyRows(Call call) {
    long targetPitch = call.word(1);
    long sourcePitch = call.word(3);
    long width = call.word(4);
    if (width > targetPitch || width > sourcePitch) {
      throw HipError.INVALID_PITCH.because("A row is wider than a pitch.");
    }
    for (long row = 0; width != 0 && row < call.word(5); row++) {
      buffers.copy(call.word(0) + row * targetPitch, call.word(2) + row * sourcePitch, width);
    }
  }

  private void fill(Call call, int elementSize) {
    byte[] value = Connection.buffer(Integer.BYTES).putInt(call.integer(1)).array();
    buffers.fill(call.word(0), Arrays.copyOf(value, elementSize), call.word(2) * elementSize);
  }

  /** The address for a copy whose third and fourth arguments are a size and an offset. */
  private long inVariable(Call call, int symbolIndex) {
    Allocation variable = kernels.variable(call.word(symbolIndex));
    long size = call.word(2);
    long offset = call.word(3);
    if (size < 0 || offset < 0 || size > variable.size() - offset) {
      throw HipError.INVALID_VALUE.because(
          "%d bytes at offset %d do not fit %s, which has %d."
              .formatted(size, offset, variable.label(), variable.size()));
    }
    return variable.address() + offset;
  }
}
