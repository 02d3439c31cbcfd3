package org.lanescope.simulator.host;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;

/** The contexts of HIP's driver-style API. As in AMD's runtime, a context is just a GPU. */
final class ContextCalls {
  private static final long FIRST_HANDLE = 0x1000;

  private final Connection connection;
  private final Devices devices;
  private final Map<Long, Deque<Integer>> outerDevices = new HashMap<>();

  ContextCalls(Connection connection, Devices devices) {
    this.connection = connection;
    this.devices = devices;
  }

  void addTo(CallTable table) {
    table.add(call -> give(call, devices.ordinal(call, 1)), "hipDevicePrimaryCtxRetain");
    table.add(call -> devices.ordinal(call, 0), "hipDevicePrimaryCtxRelease");
    table.add(call -> give(call, devices.current(call)), "hipCtxGetCurrent");
    table.add(call -> devices.choose(call, call.word(0) == 0 ? 0 : gpu(call)), "hipCtxSetCurrent");
    table.add(this::create, "hipCtxCreate");
    table.add(call -> push(call, gpu(call)), "hipCtxPushCurrent");
    table.add(this::pop, "hipCtxPopCurrent");
    table.add(this::gpu, "hipCtxDestroy");
  }

  private void create(Call call) {
    give(call, devices.ordinal(call, 2));
    push(call, devices.ordinal(call, 2));
  }

  private void push(Call call, int ordinal) {
    stack(call).push(devices.current(call));
    devices.choose(call, ordinal);
  }

  private void pop(Call call) {
    if (stack(call).isEmpty()) {
      throw HipError.INVALID_CONTEXT.because("This thread has pushed no context.");
    }
    if (call.word(0) != 0) {
      give(call, devices.current(call));
    }
    devices.choose(call, stack(call).pop());
  }

  private Deque<Integer> stack(Call call) {
    return outerDevices.computeIfAbsent(call.thread(), _ -> new ArrayDeque<>());
  }

  private void give(Call call, int ordinal) {
    connection.writeLong(call.pointer(0), FIRST_HANDLE + ordinal);
  }

  private int gpu(Call call) {
    long ordinal = call.word(0) - FIRST_HANDLE;
    if (ordinal < 0 || ordinal >= devices.count()) {
      throw HipError.INVALID_CONTEXT.because("The context was never created.");
    }
    return (int) ordinal;
  }
}
