package org.lanescope.simulator.host;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.stream.Stream;
import org.lanescope.simulator.device.Device;

/**
 * The numbers that describe the device. Each has its {@code hipDeviceAttribute_t}, its size, and
 * its offsets in the two layouts of {@code hipDeviceProp_t}. The fields not listed here are zero.
 */
enum DeviceProperty {
  TOTAL_MEMORY(84, Long.BYTES, 256, 288),
  LDS_PER_WORKGROUP(74, Long.BYTES, 264, 296),
  REGISTERS_PER_WORKGROUP(71, Integer.BYTES, 272, 304),
  WAVE_SIZE(87, Integer.BYTES, 276, 308),
  MAX_WORKGROUP_SIZE(56, Integer.BYTES, 280, 320),
  MAX_WORKGROUP_X(26, Integer.BYTES, 284, 324),
  MAX_WORKGROUP_Y(27, Integer.BYTES, 288, 328),
  MAX_WORKGROUP_Z(28, Integer.BYTES, 292, 332),
  MAX_GRID_X(29, Integer.BYTES, 296, 336),
  MAX_GRID_Y(30, Integer.BYTES, 300, 340),
  MAX_GRID_Z(31, Integer.BYTES, 304, 344),
  CLOCK_KILOHERTZ(5, Integer.BYTES, 308, 348),
  CONSTANT_MEMORY(83, Long.BYTES, 320, 352),
  MAJOR(23, Integer.BYTES, 328, 360),
  MINOR(61, Integer.BYTES, 332, 364),
  COMPUTE_UNITS(63, Integer.BYTES, 336, 388),
  WORK_ITEMS_PER_COMPUTE_UNIT(57, Integer.BYTES, 344, 624),
  CAN_MAP_HOST_MEMORY(3, Integer.BYTES, 388, 400),
  MANAGED_MEMORY(24, Integer.BYTES, 772, 652);

  /** A layout of {@code hipDeviceProp_t}; ROCm 7 kept that of ROCm 6. */
  enum Layout {
    ROCM_5(792, 396),
    ROCM_6(1472, 1160);

    private final int size;
    private final int architectureOffset;

    Layout(int size, int architectureOffset) {
      this.size = size;
      this.architectureOffset = architectureOffset;
    }
  }

  private final int attribute;
  private final int size;
  private final int rocm5Offset;
  private final int rocm6Offset;

  DeviceProperty(int attribute, int size, int rocm5Offset, int rocm6Offset) {
    this.attribute = attribute;
    this.size = size;
    this.rocm5Offset = rocm5Offset;
    this.rocm6Offset = rocm6Offset;
  }

  static Optional<DeviceProperty> ofAttribute(int attribute) {
    return Stream.of(values()).filter(property -> property.attribute == attribute).findFirst();
  }

  static byte[] structure(Device device, Layout layout) {
    ByteBuffer out = Connection.buffer(layout.size);
    out.put(0, device.agent().name().getBytes(StandardCharsets.UTF_8));
    out.put(
        layout.architectureOffset,
        device.agent().architecture().name().getBytes(StandardCharsets.UTF_8));
    for (DeviceProperty property : values()) {
      byte[] value = Connection.buffer(Long.BYTES).putLong(property.value(device)).array();
      out.put(
          layout == Layout.ROCM_5 ? property.rocm5Offset : property.rocm6Offset,
          value,
          0,
          property.size);
    }
    return out.array();
  }

  /** The clock and the compute units are nominal: programs size their grids by them, or divide. */
  long value(Device device) {
    // The name is "gfx", the major version, and a digit each for the minor version and stepping.
    String name = device.agent().architecture().name();
    return switch (this) {
      case TOTAL_MEMORY, CONSTANT_MEMORY -> device.totalBytes();
      case LDS_PER_WORKGROUP -> Device.MAX_LDS_BYTES;
      case REGISTERS_PER_WORKGROUP -> 65_536;
      case WAVE_SIZE -> device.defaultWaveSize();
      case MAX_WORKGROUP_SIZE, MAX_WORKGROUP_X, MAX_WORKGROUP_Y, MAX_WORKGROUP_Z ->
          Device.MAX_WORKGROUP_SIZE;
      case MAX_GRID_X, MAX_GRID_Y, MAX_GRID_Z -> Integer.MAX_VALUE;
      case CLOCK_KILOHERTZ -> 1_000_000;
      case MAJOR -> Integer.parseInt(name.substring("gfx".length(), name.length() - 2));
      case MINOR -> Character.digit(name.charAt(name.length() - 2), 16);
      case COMPUTE_UNITS -> 4;
      case WORK_ITEMS_PER_COMPUTE_UNIT -> 2048;
      case CAN_MAP_HOST_MEMORY, MANAGED_MEMORY -> 1;
    };
  }
}
