package org.lanescope.simulator.device;

import java.lang.foreign.MemorySegment;
import java.util.Optional;
import java.util.function.Supplier;
import org.lanescope.core.Agent;
import org.lanescope.core.Allocation;
import org.lanescope.core.Dim3;
import org.lanescope.core.LoadedCodeObject;

/**
 * A simulated GPU, as a runtime sees it. It is used from within the methods of {@link Host}. What
 * it refuses, it refuses with a {@link DeviceException}.
 */
public interface Device {
  int MAX_WORKGROUP_SIZE = 1024;
  int MAX_LDS_BYTES = 64 << 10;

  Agent agent();

  /** The wave size that compilers choose for this architecture unless told otherwise. */
  int defaultWaveSize();

  long totalBytes();

  long freeBytes();

  /**
   * Allocates a zeroed buffer and gives its address, which no host pointer can equal.
   *
   * @param label names the buffer to the user, as in "12 bytes past the end of LABEL"
   */
  long allocate(long size, String label);

  void free(long address);

  /**
   * Has a new buffer use bytes that the program has mapped too, or says that this device cannot.
   *
   * @param bytes native memory, in whole pages, that lasts until the buffer is freed
   */
  default boolean share(long address, Supplier<MemorySegment> bytes) {
    return false;
  }

  /** Whether the address is in a buffer or a code object. */
  boolean owns(long address);

  /** Copies to the device. The bytes must lie within one buffer or code object. */
  void write(long address, MemorySegment from);

  /** Copies from the device. The bytes must lie within one buffer or code object. */
  void read(long address, MemorySegment into);

  /** Loads an ELF code object. The image must stay readable until the target is closed. */
  LoadedCodeObject load(String origin, MemorySegment image);

  void unload(LoadedCodeObject code);

  /** The device variable with this symbol name. */
  Optional<Allocation> variable(LoadedCodeObject code, String symbol);

  /**
   * Starts a kernel and returns at once. The next {@link Host#serve} comes when it has finished.
   *
   * @param kernel its symbol name, without {@code .kd}
   * @param arguments the explicit arguments, each at the offset that the kernel's metadata gives
   */
  void dispatch(
      LoadedCodeObject code,
      String kernel,
      Dim3 workgroups,
      Dim3 workgroupSize,
      long dynamicLdsBytes,
      byte[] arguments);

  /** As the other {@code dispatch}. A device that places kernels itself ignores the placement. */
  default void dispatch(
      Placement placement,
      LoadedCodeObject code,
      String kernel,
      Dim3 workgroups,
      Dim3 workgroupSize,
      long dynamicLdsBytes,
      byte[] arguments) {
    dispatch(code, kernel, workgroups, workgroupSize, dynamicLdsBytes, arguments);
  }

  /** Drops the running dispatch, if there is one, because its process has gone. */
  void abandonDispatch();
}
