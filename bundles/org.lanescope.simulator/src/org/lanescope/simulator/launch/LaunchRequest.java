package org.lanescope.simulator.launch;

import java.util.Arrays;
import org.lanescope.codeobject.Kernel;
import org.lanescope.codeobject.MangledNames;
import org.lanescope.core.Dim3;
import org.lanescope.simulator.device.Device;
import org.lanescope.simulator.device.DeviceException;

/**
 * A launch that the device can carry out. One that it cannot is refused when it is made.
 *
 * @param arguments the explicit arguments, laid out as the kernel expects them
 */
public record LaunchRequest(
    ResidentCode code,
    Kernel kernel,
    Dim3 workgroups,
    Dim3 workgroupSize,
    long dynamicLdsBytes,
    byte[] arguments) {
  /** What a lane gets beyond its fixed size when the compiler could not bound its stack. */
  private static final int DYNAMIC_STACK_BYTES = 32 << 10;

  private static final int MAX_PRIVATE_BYTES_OF_WAVE = 8191 << 10;
  private static final int PRIVATE_GRANULE = 16;
  private static final long MAX_WORK_ITEMS_OF_AXIS = 0xffff_ffffL;
  private static final int MAX_NARROW_AXIS = 1 << 16;
  private static final double MAX_WORKGROUPS = 0x1p56;

  public LaunchRequest {
    checkShape(kernel, workgroups, workgroupSize);
    checkNarrowAxes(Chip.of(code.object().architecture()), kernel, workgroups);
    checkResources(kernel, dynamicLdsBytes);
    if (arguments.length > kernel.kernargSize()) {
      throw misconfigured(
          kernel,
          "it was given %d bytes of arguments, and takes %d"
              .formatted(arguments.length, kernel.kernargSize()));
    }
  }

  public int ldsBytes() {
    return kernel.descriptor().groupSegmentSize() + (int) dynamicLdsBytes;
  }

  /** The private memory of one lane. */
  public int privateBytes() {
    int bytes =
        kernel.descriptor().privateSegmentSize()
            + (kernel.usesDynamicStack() ? DYNAMIC_STACK_BYTES : 0);
    return Math.ceilDiv(bytes, PRIVATE_GRANULE) * PRIVATE_GRANULE;
  }

  public int wavesPerWorkgroup() {
    return (int) Math.ceilDiv(workgroupSize.volume(), kernel.waveSize());
  }

  /** The x, y and z of a size. */
  static int[] axes(Dim3 size) {
    return new int[] {size.x(), size.y(), size.z()};
  }

  private static void checkShape(Kernel kernel, Dim3 workgroups, Dim3 size) {
    String shape = "a grid of %s workgroups of %s work-items".formatted(workgroups, size);
    for (int axis = 0; axis < 3; axis++) {
      long count = Integer.toUnsignedLong(axes(workgroups)[axis]);
      long width = Integer.toUnsignedLong(axes(size)[axis]);
      if (count == 0 || width == 0) {
        throw misconfigured(kernel, shape + " is empty");
      }
      if (count > Integer.MAX_VALUE || count * width > MAX_WORK_ITEMS_OF_AXIS) {
        throw misconfigured(
            kernel,
            shape + " is too large; an axis holds under 2^31 workgroups and 2^32 work-items");
      }
    }
    int limit = Math.min(kernel.maxWorkgroupSize(), Device.MAX_WORKGROUP_SIZE);
    if (volume(size) > limit) {
      String cause =
          limit < Device.MAX_WORKGROUP_SIZE ? "the kernel was compiled for" : "the GPU allows";
      throw misconfigured(
          kernel,
          "a workgroup of %s work-items is more than the %d that %s".formatted(size, limit, cause));
    }
    if (volume(workgroups) > MAX_WORKGROUPS) {
      throw misconfigured(kernel, shape + " is too large; a grid holds at most 2^56 workgroups");
    }
  }

  private static void checkNarrowAxes(Chip chip, Kernel kernel, Dim3 workgroups) {
    if (chip.has(Chip.Feature.IDS_IN_TRAP_REGISTERS)
        && Math.max(workgroups.y(), workgroups.z()) > MAX_NARROW_AXIS) {
      throw misconfigured(
          kernel,
          "a grid of %s workgroups is too large; on %s, y and z hold at most %d"
              .formatted(workgroups, chip.architecture(), MAX_NARROW_AXIS));
    }
  }

  private static double volume(Dim3 size) {
    return Arrays.stream(axes(size))
        .mapToDouble(Integer::toUnsignedLong)
        .reduce(1, (a, b) -> a * b);
  }

  private static void checkResources(Kernel kernel, long dynamicLdsBytes) {
    long fixedLds = Integer.toUnsignedLong(kernel.descriptor().groupSegmentSize());
    if (dynamicLdsBytes < 0 || dynamicLdsBytes > Device.MAX_LDS_BYTES - fixedLds) {
      throw refusal(
          DeviceException.Kind.OUT_OF_RESOURCES,
          kernel,
          "%d bytes of static and %s of dynamic LDS are more than the %d that a workgroup can have"
              .formatted(fixedLds, Long.toUnsignedString(dynamicLdsBytes), Device.MAX_LDS_BYTES));
    }
    long fixedPrivate = Integer.toUnsignedLong(kernel.descriptor().privateSegmentSize());
    int limit = MAX_PRIVATE_BYTES_OF_WAVE / kernel.waveSize();
    if (fixedPrivate > limit) {
      throw refusal(
          DeviceException.Kind.OUT_OF_RESOURCES,
          kernel,
          "%d bytes of private memory are more than the %d that a lane can have"
              .formatted(fixedPrivate, limit));
    }
  }

  private static DeviceException misconfigured(Kernel kernel, String reason) {
    return refusal(DeviceException.Kind.INVALID_CONFIGURATION, kernel, reason);
  }

  private static DeviceException refusal(DeviceException.Kind kind, Kernel kernel, String reason) {
    return new DeviceException(
        kind, "Cannot launch %s: %s.".formatted(MangledNames.plainName(kernel.name()), reason));
  }
}
