package org.lanescope.simulator.host;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.CodeObject;
import org.lanescope.core.LanescopeException;
import org.lanescope.simulator.device.Device;
import org.lanescope.simulator.device.DeviceException;

/**
 * The GPU code that one translation unit registered. What is wrong with it only matters once it is
 * used, as programs link libraries whose kernels they never launch.
 */
final class FatBinary {
  private final Supplier<CodeObject> source;
  private final Supplier<Device> device;
  private @Nullable LoadedCode loaded;

  /** The source throws {@link LanescopeException} if it has no code for the GPU. */
  FatBinary(Supplier<CodeObject> source, Supplier<Device> device) {
    this.source = source;
    this.device = device;
  }

  /** The same code with variables of its own, not loaded yet. */
  FatBinary copy() {
    return new FatBinary(source, device);
  }

  Optional<LoadedCode> loaded() {
    return Optional.ofNullable(loaded);
  }

  /** Loads the code unless it is loaded. */
  LoadedCode load() {
    LoadedCode code = loaded;
    if (code == null) {
      CodeObject file = source.get();
      try {
        code = new LoadedCode(file, device.get().load(file.origin(), file.image()));
      } catch (DeviceException e) {
        throw new LanescopeException(e.getMessage(), e);
      }
      loaded = code;
    }
    return code;
  }

  void unload() {
    loaded().ifPresent(code -> device.get().unload(code.onDevice()));
    loaded = null;
  }
}
