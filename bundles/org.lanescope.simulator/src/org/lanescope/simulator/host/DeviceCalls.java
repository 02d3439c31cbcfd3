package org.lanescope.simulator.host;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Choosing, describing and configuring the GPUs. */
final class DeviceCalls {
  private static final int BUS_ID_BYTES = "0000:00:00.0".length() + 1;
  private static final int UUID_BYTES = 16;
  private static final int SCHEDULE_FLAGS = 0x7;
  private static final int ALL_FLAGS = 0x1f;
  private static final int STACK_LIMIT = 0;
  private static final int HEAP_LIMIT = 2;
  private static final long DEFAULT_STACK_BYTES = 1024;
  private static final int FOUR_BYTE_BANKS = 1;

  private final Connection connection;
  private final Devices devices;
  private final Supplier<HipRelease> release;
  private final Map<Integer, Integer> flags = new HashMap<>();
  private long stackBytes = DEFAULT_STACK_BYTES;

  DeviceCalls(Connection connection, Devices devices, Supplier<HipRelease> release) {
    this.connection = connection;
    this.devices = devices;
    this.release = release;
  }

  void addTo(CallTable table) {
    addChoices(table);
    addDescriptions(table);
    addSettings(table);
  }

  private void addChoices(CallTable table) {
    table.add(call -> give(call, devices.count()), "hipGetDeviceCount");
    table.add(call -> give(call, devices.current(call)), "hipGetDevice", "hipCtxGetDevice");
    table.add(call -> give(call, devices.ordinal(call, 1)), "hipDeviceGet");
    table.add(call -> devices.choose(call, call.integer(0)), "hipSetDevice");
    table.add(
        call -> give(call, 0), "hipChooseDevice", "hipChooseDeviceR0000", "hipChooseDeviceR0600");
    table.add(this::findByBusId, "hipDeviceGetByPCIBusId");
  }

  private void addDescriptions(CallTable table) {
    table.add(
        call -> properties(call, DeviceProperty.Layout.ROCM_5),
        "hipGetDeviceProperties",
        "hipGetDevicePropertiesR0000");
    table.add(
        call -> properties(call, DeviceProperty.Layout.ROCM_6), "hipGetDevicePropertiesR0600");
    table.add(this::attribute, "hipDeviceGetAttribute");
    table.add(this::name, "hipDeviceGetName");
    table.add(this::capability, "hipDeviceComputeCapability");
    table.add(this::giveBusId, "hipDeviceGetPCIBusId");
    table.add(this::uuid, "hipDeviceGetUuid");
    table.add(
        call -> connection.writeLong(call.pointer(0), value(DeviceProperty.TOTAL_MEMORY, call, 1)),
        "hipDeviceTotalMem");
    table.add(this::memoryInfo, "hipMemGetInfo");
    table.add(
        call -> give(call, release.get().version()), "hipRuntimeGetVersion", "hipDriverGetVersion");
  }

  private void addSettings(CallTable table) {
    table.add(this::setFlags, "hipSetDeviceFlags");
    table.add(
        call -> give(call, flags.getOrDefault(devices.current(call), 0)), "hipGetDeviceFlags");
    table.add(this::limit, "hipDeviceGetLimit");
    table.add(this::setLimit, "hipDeviceSetLimit");
    table.add(call -> give(call, 0), "hipDeviceGetCacheConfig");
    table.add(call -> give(call, FOUR_BYTE_BANKS), "hipDeviceGetSharedMemConfig");
    table.addSucceeding(
        "hipInit",
        "hipDeviceSetCacheConfig",
        "hipDeviceSetSharedMemConfig",
        "hipProfilerStart",
        "hipProfilerStop");
  }

  private void give(Call call, long value) {
    connection.writeInt(call.pointer(0), (int) value);
  }

  private long value(DeviceProperty property, Call call, int ordinalIndex) {
    return property.value(devices.device(), devices.ordinal(call, ordinalIndex));
  }

  private void properties(Call call, DeviceProperty.Layout layout) {
    connection.write(
        call.pointer(0),
        DeviceProperty.structure(devices.device(), devices.ordinal(call, 1), layout));
  }

  private void attribute(Call call) {
    give(
        call,
        DeviceProperty.attribute(devices.device(), devices.ordinal(call, 2), call.integer(1)));
  }

  private void name(Call call) {
    devices.ordinal(call, 2);
    String name = devices.device().agent().name();
    giveString(call, name, 1);
  }

  private void capability(Call call) {
    give(call, value(DeviceProperty.MAJOR, call, 2));
    connection.writeInt(call.pointer(1), (int) value(DeviceProperty.MINOR, call, 2));
  }

  private void giveBusId(Call call) {
    giveString(call, busId(devices.ordinal(call, 2)), BUS_ID_BYTES);
  }

  private void giveString(Call call, String text, int leastRoom) {
    if (call.integer(1) < leastRoom) {
      throw HipError.INVALID_VALUE.because("The buffer is too short.");
    }
    connection.writeString(call.pointer(0), text, call.integer(1));
  }

  private void findByBusId(Call call) {
    String wanted = connection.readString(call.pointer(1));
    give(
        call,
        IntStream.range(0, devices.count())
            .filter(ordinal -> busId(ordinal).equalsIgnoreCase(wanted))
            .findFirst()
            .orElseThrow(() -> HipError.INVALID_VALUE.because("No GPU is at " + wanted + ".")));
  }

  private String busId(int ordinal) {
    return "0000:%02x:00.0".formatted(DeviceProperty.PCI_BUS.value(devices.device(), ordinal));
  }

  private void uuid(Call call) {
    String digits = HexFormat.of().toHexDigits(value(DeviceProperty.PCI_BUS, call, 1));
    connection.write(
        call.pointer(0), Arrays.copyOf(digits.getBytes(StandardCharsets.US_ASCII), UUID_BYTES));
  }

  private void memoryInfo(Call call) {
    if (call.word(0) != 0) {
      connection.writeLong(call.word(0), devices.device().freeBytes());
    }
    if (call.word(1) != 0) {
      connection.writeLong(call.word(1), devices.device().totalBytes());
    }
  }

  private void setFlags(Call call) {
    int schedule = call.integer(0) & SCHEDULE_FLAGS;
    if ((call.integer(0) & ~ALL_FLAGS) != 0 || Integer.bitCount(schedule) > 1) {
      throw HipError.INVALID_VALUE.because("The flags are unknown, or exclude each other.");
    }
    flags.put(devices.current(call), schedule);
  }

  private void limit(Call call) {
    connection.writeLong(
        call.pointer(0), isStack(call.integer(1)) ? stackBytes : devices.device().totalBytes());
  }

  /** The simulator's stack and heap do not depend on these limits. */
  private void setLimit(Call call) {
    if (isStack(call.integer(0))) {
      stackBytes = call.word(1);
    }
  }

  private static boolean isStack(int limit) {
    if (limit != STACK_LIMIT && limit != HEAP_LIMIT) {
      throw HipError.UNSUPPORTED_LIMIT.because("Only the stack and the heap have limits.");
    }
    return limit == STACK_LIMIT;
  }
}
