package org.lanescope.simulator.host;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;
import org.lanescope.simulator.device.Device;

/**
 * The numbers that describe a GPU. Each has its {@code hipDeviceAttribute_t}, its size, and its
 * offsets in the two layouts of {@code hipDeviceProp_t}; -1 is for none. Other fields are zero.
 * Clocks, buses, caches and compute units are nominal: programs size grids by them, or divide.
 */
enum DeviceProperty {
  TOTAL_MEMORY(84, 8, 256, 288),
  LDS_PER_WORKGROUP(74, 8, 264, 296, Device.MAX_LDS_BYTES),
  LDS_PER_WORKGROUP_ON_REQUEST(75, 8, -1, 696, Device.MAX_LDS_BYTES),
  LDS_PER_COMPUTE_UNIT(76, 8, -1, 640, Device.MAX_LDS_BYTES),
  MAX_LDS_PER_COMPUTE_UNIT(10_002, 8, 376, 1416, Device.MAX_LDS_BYTES),
  REGISTERS_PER_WORKGROUP(71, 4, 272, 304, 65_536),
  REGISTERS_PER_COMPUTE_UNIT(72, 4, -1, 648, 65_536),
  WAVE_SIZE(87, 4, 276, 308),
  MAX_WORKGROUP_SIZE(56, 4, 280, 320, Device.MAX_WORKGROUP_SIZE),
  MAX_WORKGROUP_X(26, 4, 284, 324, Device.MAX_WORKGROUP_SIZE),
  MAX_WORKGROUP_Y(27, 4, 288, 328, Device.MAX_WORKGROUP_SIZE),
  MAX_WORKGROUP_Z(28, 4, 292, 332, Device.MAX_WORKGROUP_SIZE),
  MAX_GRID_X(29, 4, 296, 336, Integer.MAX_VALUE),
  MAX_GRID_Y(30, 4, 300, 340, Integer.MAX_VALUE),
  MAX_GRID_Z(31, 4, 304, 344, Integer.MAX_VALUE),
  /** {@code clock()} counts instructions, and this is about the pace at which they are run. */
  CLOCK_KILOHERTZ(5, 4, 308, 348, 100_000),
  INSTRUCTION_CLOCK_KILOHERTZ(10_000, 4, 352, 1424, 100_000),
  WALL_CLOCK_KILOHERTZ(10_017, 4, -1, -1, 100_000),
  MEMORY_CLOCK_KILOHERTZ(60, 4, 312, 608, 1_000_000),
  MEMORY_BUS_BITS(59, 4, 316, 612, 256),
  L2_CACHE_BYTES(19, 4, 340, 616, 4 << 20),
  CONSTANT_MEMORY(83, 8, 320, 352, Integer.MAX_VALUE),
  MAX_PITCH(58, 8, 712, 312, Integer.MAX_VALUE),
  BASE_ALIGNMENT(81, 8, 720, 368, MemoryCalls.PITCH_ALIGNMENT),
  PITCH_ALIGNMENT(82, 8, 728, 376, MemoryCalls.PITCH_ALIGNMENT),
  MAJOR(23, 4, 328, 360),
  MINOR(61, 4, 332, 364),
  COMPUTE_UNITS(63, 4, 336, 388, Occupancy.COMPUTE_UNITS),
  PHYSICAL_COMPUTE_UNITS(10_015, 4, -1, -1, Occupancy.COMPUTE_UNITS),
  WORK_ITEMS_PER_COMPUTE_UNIT(57, 4, 344, 624, Occupancy.WORK_ITEMS_PER_COMPUTE_UNIT),
  WORKGROUPS_PER_COMPUTE_UNIT(25, 4, -1, 712, 2),
  /** The bits of {@code hipDeviceArch_t}: all atomics, doubles, votes, shuffles, 3D grids. */
  FEATURES(-1, 4, 356, 1428, 0b0_1001_0111_1111_1111),
  PCI_BUS(67, 4, 368, 584),
  CAN_MAP_HOST_MEMORY(3, 4, 388, 400, 1),
  CAN_REGISTER_HOST_MEMORY(90, 4, -1, 728, 1),
  UNIFIED_ADDRESSING(85, 4, -1, 604, 1),
  MANAGED_MEMORY(24, 4, 772, 652, 1),
  CONCURRENT_MANAGED_ACCESS(9, 4, 780, 676, 1),
  MEMORY_POOLS(88, 4, -1, 744, 1),
  STREAM_PRIORITIES(78, 4, -1, 628, 1),
  COOPERATIVE_LAUNCH(10, 4, 656, 688, 1);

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

  private static final int LAST_COMMON_ATTRIBUTE = 90;
  private static final int FIRST_AMD_ATTRIBUTE = 10_000;
  private static final int LAST_AMD_ATTRIBUTE = 10_017;

  private final int attribute;
  private final int size;
  private final int rocm5Offset;
  private final int rocm6Offset;
  private final long constant;

  DeviceProperty(int attribute, int size, int rocm5Offset, int rocm6Offset) {
    this(attribute, size, rocm5Offset, rocm6Offset, 0);
  }

  DeviceProperty(int attribute, int size, int rocm5Offset, int rocm6Offset, long constant) {
    this.attribute = attribute;
    this.size = size;
    this.rocm5Offset = rocm5Offset;
    this.rocm6Offset = rocm6Offset;
    this.constant = constant;
  }

  /** The value of an attribute. One that HIP has and this table lacks is a missing feature: 0. */
  static int attribute(Device device, int ordinal, int attribute) {
    boolean exists =
        (attribute >= 0 && attribute <= LAST_COMMON_ATTRIBUTE)
            || (attribute >= FIRST_AMD_ATTRIBUTE && attribute <= LAST_AMD_ATTRIBUTE);
    if (!exists) {
      throw HipError.INVALID_VALUE.because(
          "The simulator does not provide the device attribute " + attribute + ".");
    }
    return Stream.of(values())
        .filter(property -> property.attribute == attribute)
        .map(property -> Math.clamp(property.value(device, ordinal), 0, Integer.MAX_VALUE))
        .findFirst()
        .orElse(0);
  }

  static byte[] structure(Device device, int ordinal, Layout layout) {
    ByteBuffer out = Connection.buffer(layout.size);
    out.put(0, device.agent().name().getBytes(StandardCharsets.UTF_8));
    out.put(
        layout.architectureOffset,
        device.agent().architecture().name().getBytes(StandardCharsets.UTF_8));
    for (DeviceProperty property : values()) {
      int offset = layout == Layout.ROCM_5 ? property.rocm5Offset : property.rocm6Offset;
      if (offset >= 0) {
        ByteBuffer value = Connection.buffer(Long.BYTES).putLong(property.value(device, ordinal));
        out.put(offset, value.array(), 0, property.size);
      }
    }
    return out.array();
  }

  long value(Device device, int ordinal) {
    // The name is "gfx", the major version, and a digit each for the minor version and stepping.
    String name = device.agent().architecture().name();
    return switch (this) {
      case TOTAL_MEMORY -> device.totalBytes();
      case WAVE_SIZE -> device.defaultWaveSize();
      case MAJOR -> Integer.parseInt(name.substring("gfx".length(), name.length() - 2));
      case MINOR -> Character.digit(name.charAt(name.length() - 2), 16);
      case PCI_BUS -> ordinal + 1;
      default -> constant;
    };
  }
}
