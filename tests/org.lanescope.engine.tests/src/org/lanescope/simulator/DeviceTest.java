package org.lanescope.simulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.foreign.MemorySegment;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lanescope.core.Dim3;
import org.lanescope.core.TargetEvent;
import org.lanescope.simulator.device.Device;
import org.lanescope.simulator.device.DeviceException;

/** What the device grants a host, and what it refuses. */
class DeviceTest {
  private final AssemblyKernel kernel = new AssemblyKernel("gfx90a", 0, "s_nop 0");
  private final Device device = kernel.device;

  @Test
  void hugeBufferTakesRoomOnlyWhereItIsWritten() {
    long size = 48L << 30;
    long buffer = device.allocate(size, "huge");
    byte[] written = new byte[200_001];
    new Random(1).nextBytes(written);
    byte[] read = new byte[written.length + 5];

    device.write(buffer + size - written.length, MemorySegment.ofArray(written));
    device.read(buffer + size - read.length, MemorySegment.ofArray(read));

    assertThat(buffer + size).isLessThan(1L << 47);
    assertThat(read).startsWith(0, 0, 0, 0, 0).endsWith(written);
    assertRefused(
        () -> device.allocate(size, "another"), DeviceException.Kind.OUT_OF_MEMORY, "bytes free");
  }

  @Test
  void addressesOutlastManyLargeBuffers() {
    for (int i = 0; i < 400; i++) {
      long buffer = device.allocate(60L << 30, "large");
      assertThat(buffer).isGreaterThan(kernel.buffer).isLessThan(1L << 47);
      device.free(buffer);
    }
  }

  @Test
  void copiesAndFreesKeepToTheBuffer() {
    MemorySegment bytes = MemorySegment.ofArray(new byte[AssemblyKernel.BUFFER_BYTES]);

    assertRefused(
        () -> device.write(kernel.buffer + 1, bytes),
        DeviceException.Kind.INVALID_ADDRESS,
        "over the end of the buffer");
    assertRefused(
        () -> device.read(0, bytes), DeviceException.Kind.INVALID_ADDRESS, "null pointer");
    assertRefused(
        () -> device.free(kernel.buffer + 4),
        DeviceException.Kind.INVALID_ADDRESS,
        "no buffer starts there");
  }

  @ParameterizedTest
  @CsvSource({
    "0, 64, 0, INVALID_CONFIGURATION, is empty",
    "1, 513, 0, INVALID_CONFIGURATION, more than the 512 that the kernel was compiled for",
    "0x4000000, 64, 0, INVALID_CONFIGURATION, is too large",
    "-1, 1, 0, INVALID_CONFIGURATION, is too large",
    "1, 64, 65000, OUT_OF_RESOURCES, 1024 bytes of static and 65000 of dynamic LDS"
  })
  void impossibleLaunchIsRefused(
      int workgroups, int size, long lds, DeviceException.Kind kind, String message) {
    assertRefused(
        () ->
            device.dispatch(
                kernel.code,
                "test",
                new Dim3(workgroups, 1, 1),
                new Dim3(size, 1, 1),
                lds,
                new byte[0]),
        kind,
        message);
    assertThat(kernel.target.dispatches()).isEmpty();
  }

  @Test
  void unusableCodeIsRefused() {
    MemorySegment other = new AssemblyKernel("gfx1030", 0, "s_nop 0").code.image();
    Dim3 one = new Dim3(1, 1, 1);

    assertRefused(
        () -> device.load("other.co", other),
        DeviceException.Kind.INVALID_CODE_OBJECT,
        "holds code for gfx1030");
    assertRefused(
        () -> device.load("cut.co", other.asSlice(0, 200)),
        DeviceException.Kind.INVALID_CODE_OBJECT,
        "cut.co");
    assertRefused(
        () -> device.dispatch(kernel.code, "absent", one, one, 0, new byte[0]),
        DeviceException.Kind.NO_SUCH_KERNEL,
        "absent");
  }

  @Test
  void unloadingIsAnnounced() {
    long entry = kernel.entry();
    kernel.host.request(_ -> device.unload(kernel.code));

    kernel.driver.await(TargetEvent.CodeObjectsChanged.class);

    assertThat(kernel.target.codeObjects()).isEmpty();
    assertThat(device.owns(entry)).isFalse();
  }

  private static void assertRefused(Runnable request, DeviceException.Kind kind, String message) {
    assertThatThrownBy(request::run)
        .hasMessageContaining(message)
        .isInstanceOfSatisfying(
            DeviceException.class, refusal -> assertThat(refusal.kind()).isEqualTo(kind));
  }
}
