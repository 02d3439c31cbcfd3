package org.lanescope.simulator.host;

import java.util.function.Supplier;
import org.lanescope.simulator.device.Device;

/** Choosing and describing the one device. */
final class DeviceCalls {
  private final Connection connection;
  private final Supplier<Device> device;

  DeviceCalls(Connection connection, Supplier<Device> device) {
    this.connection = connection;
    this.device = device;
  }

  void addTo(CallTable table) {
    table.add(call -> connection.writeInt(call.pointer(0), 1), "hipGetDeviceCount");
    table.add(call -> connection.writeInt(call.pointer(0), 0), "hipGetDevice");
    table.add(call -> checkOrdinal(call.integer(0)), "hipSetDevice");
    table.add(
        call -> properties(call, DeviceProperty.Layout.ROCM_5),
        "hipGetDeviceProperties",
        "hipGetDevicePropertiesR0000");
    table.add(
        call -> properties(call, DeviceProperty.Layout.ROCM_6), "hipGetDevicePropertiesR0600");
    table.add(this::attribute, "hipDeviceGetAttribute");
    table.add(this::memoryInfo, "hipMemGetInfo");
    table.addSucceeding(
        "hipInit",
        "hipSetDeviceFlags",
        "hipDeviceSetCacheConfig",
        "hipFuncSetCacheConfig",
        "hipProfilerStart",
        "hipProfilerStop");
  }

  private void properties(Call call, DeviceProperty.Layout layout) {
    checkOrdinal(call.integer(1));
    connection.write(call.pointer(0), DeviceProperty.structure(device.get(), layout));
  }

  private void attribute(Call call) {
    checkOrdinal(call.integer(2));
    int number = call.integer(1);
    DeviceProperty property =
        DeviceProperty.ofAttribute(number)
            .orElseThrow(
                () ->
                    HipError.INVALID_VALUE.because(
                        "The simulator does not provide the device attribute " + number + "."));
    connection.writeInt(
        call.pointer(0), (int) Math.min(property.value(device.get()), Integer.MAX_VALUE));
  }

  private void memoryInfo(Call call) {
    connection.writeLong(call.pointer(0), device.get().freeBytes());
    connection.writeLong(call.pointer(1), device.get().totalBytes());
  }

  private static void checkOrdinal(int ordinal) {
    if (ordinal != 0) {
      throw HipError.INVALID_DEVICE.because("The simulator has one GPU, with the number 0.");
    }
  }
}
