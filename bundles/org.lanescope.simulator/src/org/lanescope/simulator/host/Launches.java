package org.lanescope.simulator.host;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lanescope.codeobject.Kernel;
import org.lanescope.codeobject.KernelArgument;
import org.lanescope.core.Dim3;
import org.lanescope.core.LoadedCodeObject;
import org.lanescope.simulator.device.Device;
import org.lanescope.simulator.device.DeviceException;
import org.lanescope.simulator.device.Placement;

/** Makes the work of launching a kernel, with the arguments that the program has ready. */
final class Launches {
  // The markers in the list that a launch calls "extra".
  private static final long BUFFER_POINTER = 1;
  private static final long BUFFER_SIZE = 2;

  private static final String POINTER_ARGUMENT = "global_buffer";

  /** The sizes of a launch. */
  record Shape(Dim3 workgroups, Dim3 workgroupSize, long dynamicLdsBytes, boolean cooperative) {}

  /**
   * Where the program has a kernel's arguments; it gives one of the two.
   *
   * @param pointers a pointer to each argument
   * @param extra a list that names a buffer with all of them
   */
  record Arguments(long pointers, long extra) {}

  private final Connection connection;
  private final Devices devices;
  private final Buffers buffers;

  Launches(Connection connection, Devices devices, Buffers buffers) {
    this.connection = connection;
    this.devices = devices;
    this.buffers = buffers;
  }

  Work launch(DeviceSymbol function, int gpu, Shape shape, Arguments source) {
    Kernel kernel = function.kernel(gpu);
    LoadedCodeObject code = function.code().on(gpu).onDevice();
    if (shape.cooperative()) {
      checkFit(kernel, shape);
    }
    byte[] arguments = read(kernel, source);
    Placement placement = new Placement(gpu, devices.count(), shape.cooperative());
    return new Work.Launch(() -> start(placement, code, kernel, shape, arguments));
  }

  private void start(
      Placement placement, LoadedCodeObject code, Kernel kernel, Shape shape, byte[] arguments) {
    buffers.shared().lendToDevice();
    try {
      devices
          .device()
          .dispatch(
              placement,
              code,
              kernel.name(),
              shape.workgroups(),
              shape.workgroupSize(),
              shape.dynamicLdsBytes(),
              arguments);
    } catch (DeviceException e) {
      throw errorFor(e, kernel, shape).because(String.valueOf(e.getMessage()));
    }
  }

  /** HIP has codes of its own for too much LDS, and for going past a kernel's launch bounds. */
  private static HipError errorFor(DeviceException refusal, Kernel kernel, Shape shape) {
    long size = shape.workgroupSize().volume();
    if (Long.compareUnsigned(shape.dynamicLdsBytes(), Device.MAX_LDS_BYTES) > 0) {
      return HipError.INVALID_VALUE;
    }
    return size > kernel.maxWorkgroupSize() && size <= Device.MAX_WORKGROUP_SIZE
        ? HipError.LAUNCH_FAILURE
        : HipError.of(refusal.kind());
  }

  private void checkFit(Kernel kernel, Shape shape) {
    Occupancy occupancy = Occupancy.of(devices.device(), kernel, shape.dynamicLdsBytes());
    int room = Occupancy.COMPUTE_UNITS * occupancy.workgroups(shape.workgroupSize().volume());
    if (shape.workgroups().volume() > room) {
      throw HipError.COOPERATIVE_LAUNCH_TOO_LARGE.because(
          "The simulated GPU holds %d such workgroups at once, not %d."
              .formatted(room, shape.workgroups().volume()));
    }
  }

  private byte[] read(Kernel kernel, Arguments source) {
    List<KernelArgument> arguments = kernel.explicitArguments();
    if (arguments.isEmpty()) {
      return new byte[0];
    }
    if ((source.pointers() == 0) == (source.extra() == 0)) {
      throw HipError.INVALID_VALUE.because("It needs the kernel's arguments, in one form only.");
    }
    int size = arguments.stream().mapToInt(each -> each.offset() + each.size()).max().orElseThrow();
    ByteBuffer packed =
        source.extra() == 0
            ? readEach(arguments, source.pointers(), size)
            : readBuffer(source.extra(), size);
    arguments.forEach(argument -> translatePointer(argument, packed));
    return packed.array();
  }

  /** Only the kernel's metadata has the sizes of the arguments. */
  private ByteBuffer readEach(List<KernelArgument> arguments, long list, int size) {
    ByteBuffer pointers = connection.read(list, arguments.size() * Long.BYTES);
    List<Connection.Range> ranges = new ArrayList<>();
    arguments.forEach(each -> ranges.add(new Connection.Range(pointers.getLong(), each.size())));
    ByteBuffer values = connection.read(ranges);
    ByteBuffer packed = Connection.buffer(size);
    arguments.forEach(each -> values.get(packed.array(), each.offset(), each.size()));
    return packed;
  }

  /** As AMD's runtime does, this trusts the kernel's metadata over the size in the list. */
  private ByteBuffer readBuffer(long extra, int size) {
    ByteBuffer list = connection.read(extra, 3 * Long.BYTES);
    long firstMarker = list.getLong();
    long buffer = list.getLong();
    if (firstMarker != BUFFER_POINTER || list.getLong() != BUFFER_SIZE || buffer == 0) {
      throw HipError.INVALID_VALUE.because(
          "The list of extras must have HIP_LAUNCH_PARAM_BUFFER_POINTER, then _BUFFER_SIZE.");
    }
    return connection.read(buffer, size);
  }

  /** A pointer into registered memory may be passed as the host knows it. */
  private void translatePointer(KernelArgument argument, ByteBuffer packed) {
    if (argument.valueKind().equals(POINTER_ARGUMENT) && argument.size() == Long.BYTES) {
      long pointer = packed.getLong(argument.offset());
      buffers
          .at(pointer)
          .ifPresent(
              buffer ->
                  packed.putLong(argument.offset(), buffer.address() + buffer.offsetOf(pointer)));
    }
  }
}
