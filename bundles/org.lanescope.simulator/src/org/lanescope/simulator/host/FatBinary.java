package org.lanescope.simulator.host;

import java.lang.foreign.MemorySegment;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.lanescope.codeobject.CodeObject;
import org.lanescope.core.Allocation;
import org.lanescope.core.LanescopeException;
import org.lanescope.simulator.device.Device;
import org.lanescope.simulator.device.DeviceException;

/**
 * The GPU code of a translation unit or a module. Each GPU that uses it gets a copy, with variables
 * of its own. What is wrong with it only matters once it is used, as programs link libraries whose
 * kernels they never launch.
 */
final class FatBinary {
  private final Supplier<CodeObject> source;
  private final Devices devices;
  private final Map<Integer, LoadedCode> byGpu = new TreeMap<>();

  /** To kernels, a {@code __managed__} variable is a pointer with the variable's name. */
  private final Map<String, Long> managedAddresses = new HashMap<>();

  /** The source throws {@link LanescopeException} if it has no code for the GPU. */
  FatBinary(Supplier<CodeObject> source, Devices devices) {
    this.source = source;
    this.devices = devices;
  }

  /** The same code for another process, not loaded yet. */
  FatBinary copy(Devices itsDevices) {
    return new FatBinary(source, itsDevices);
  }

  Stream<LoadedCode> loaded() {
    return byGpu.values().stream();
  }

  /** Loads the code unless that GPU has it. */
  LoadedCode on(int gpu) {
    return byGpu.computeIfAbsent(gpu, _ -> load());
  }

  Optional<Allocation> variable(int gpu, String name) {
    return devices.device().variable(on(gpu).onDevice(), name);
  }

  void bindManaged(String name, long address) {
    managedAddresses.put(name, address);
    loaded().forEach(code -> bind(code, name, address));
  }

  void unload() {
    loaded().forEach(code -> devices.device().unload(code.onDevice()));
    byGpu.clear();
  }

  private LoadedCode load() {
    CodeObject file = source.get();
    try {
      LoadedCode code = new LoadedCode(file, devices.device().load(file.origin(), file.image()));
      managedAddresses.forEach((name, address) -> bind(code, name, address));
      return code;
    } catch (DeviceException e) {
      throw new LanescopeException(e.getMessage(), e);
    }
  }

  private void bind(LoadedCode code, String name, long address) {
    Device device = devices.device();
    byte[] pointer = Connection.buffer(Long.BYTES).putLong(address).array();
    device
        .variable(code.onDevice(), name)
        .ifPresent(variable -> device.write(variable.address(), MemorySegment.ofArray(pointer)));
  }
}
