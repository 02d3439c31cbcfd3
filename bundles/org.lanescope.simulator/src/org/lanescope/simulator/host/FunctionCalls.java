package org.lanescope.simulator.host;

import java.nio.ByteBuffer;
import org.lanescope.codeobject.Kernel;
import org.lanescope.simulator.device.Device;

/** What a kernel needs, and how many of its workgroups fit the GPU. */
final class FunctionCalls {
  private static final int ATTRIBUTES_BYTES = 56;

  /** In the order of {@code hipFunction_attribute}. */
  private enum Attribute {
    MAX_WORKGROUP_SIZE,
    LDS_BYTES,
    CONSTANT_BYTES,
    PRIVATE_BYTES,
    REGISTERS,
    PTX_VERSION,
    BINARY_VERSION,
    CACHE_MODE,
    MAX_DYNAMIC_LDS_BYTES,
    PREFERRED_CARVEOUT
  }

  private final Connection connection;
  private final Devices devices;
  private final Registrations registrations;
  private final ModuleCalls modules;

  FunctionCalls(
      Connection connection, Devices devices, Registrations registrations, ModuleCalls modules) {
    this.connection = connection;
    this.devices = devices;
    this.registrations = registrations;
    this.modules = modules;
  }

  void addTo(CallTable table) {
    table.add(this::attributes, "hipFuncGetAttributes");
    table.add(this::attribute, "hipFuncGetAttribute");
    table.add(
        call -> activeWorkgroups(call, ofStub(call, 1)),
        "hipOccupancyMaxActiveBlocksPerMultiprocessor",
        "hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags");
    table.add(
        call -> activeWorkgroups(call, ofHandle(call, 1)),
        "hipModuleOccupancyMaxActiveBlocksPerMultiprocessor",
        "hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags");
    table.add(call -> bestShape(call, ofStub(call, 2)), "hipOccupancyMaxPotentialBlockSize");
    table.add(
        call -> bestShape(call, ofHandle(call, 2)),
        "hipModuleOccupancyMaxPotentialBlockSize",
        "hipModuleOccupancyMaxPotentialBlockSizeWithFlags");
    table.addSucceeding(
        "hipFuncSetAttribute", "hipFuncSetCacheConfig", "hipFuncSetSharedMemConfig");
  }

  private Kernel ofStub(Call call, int index) {
    return registrations.function(call.word(index)).kernel(devices.current(call));
  }

  private Kernel ofHandle(Call call, int index) {
    return modules.function(call.word(index)).kernel(devices.current(call));
  }

  /** Lays out a {@code hipFuncAttributes}. */
  private void attributes(Call call) {
    Kernel kernel = ofStub(call, 1);
    ByteBuffer out = Connection.buffer(ATTRIBUTES_BYTES);
    out.putInt(value(kernel, Attribute.BINARY_VERSION))
        .putInt(value(kernel, Attribute.CACHE_MODE))
        .putLong(value(kernel, Attribute.CONSTANT_BYTES))
        .putLong(value(kernel, Attribute.PRIVATE_BYTES))
        .putInt(value(kernel, Attribute.MAX_DYNAMIC_LDS_BYTES))
        .putInt(value(kernel, Attribute.MAX_WORKGROUP_SIZE))
        .putInt(value(kernel, Attribute.REGISTERS))
        .putInt(value(kernel, Attribute.PREFERRED_CARVEOUT))
        .putInt(value(kernel, Attribute.PTX_VERSION))
        .putLong(ATTRIBUTES_BYTES - Long.BYTES, value(kernel, Attribute.LDS_BYTES));
    connection.write(call.pointer(0), out.array());
  }

  private void attribute(Call call) {
    if (call.unsigned(1) >= Attribute.values().length) {
      throw HipError.INVALID_VALUE.because("There is no such attribute.");
    }
    connection.writeInt(
        call.pointer(0), value(ofHandle(call, 2), Attribute.values()[call.integer(1)]));
  }

  private int value(Kernel kernel, Attribute attribute) {
    Device device = devices.device();
    return switch (attribute) {
      case MAX_WORKGROUP_SIZE -> kernel.maxWorkgroupSize();
      case LDS_BYTES -> kernel.groupSegmentSize();
      case PRIVATE_BYTES -> kernel.privateSegmentSize();
      case REGISTERS -> kernel.vgprCount();
      case MAX_DYNAMIC_LDS_BYTES -> Device.MAX_LDS_BYTES - kernel.groupSegmentSize();
      case BINARY_VERSION, PTX_VERSION ->
          (int)
              (DeviceProperty.MAJOR.value(device, 0) * 10 + DeviceProperty.MINOR.value(device, 0));
      case CONSTANT_BYTES, CACHE_MODE, PREFERRED_CARVEOUT -> 0;
    };
  }

  private void activeWorkgroups(Call call, Kernel kernel) {
    if (call.integer(2) <= 0) {
      throw HipError.INVALID_VALUE.because("The block size must be positive.");
    }
    Occupancy occupancy = Occupancy.of(devices.device(), kernel, call.word(3));
    connection.writeInt(call.pointer(0), occupancy.workgroups(call.integer(2)));
  }

  private void bestShape(Call call, Kernel kernel) {
    Occupancy occupancy = Occupancy.of(devices.device(), kernel, call.word(3));
    int limit = call.integer(4) > 0 ? call.integer(4) : Device.MAX_WORKGROUP_SIZE;
    int size = occupancy.bestSize(Math.min(limit, kernel.maxWorkgroupSize()));
    connection.writeInt(call.pointer(0), Occupancy.COMPUTE_UNITS * occupancy.workgroups(size));
    connection.writeInt(call.pointer(1), size);
  }
}
