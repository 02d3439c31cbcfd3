package org.lanescope.simulator.host;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.lanescope.codeobject.CodeObject;
import org.lanescope.codeobject.CodeObjectFile;
import org.lanescope.codeobject.Kernel;
import org.lanescope.codeobject.KernelArgument;
import org.lanescope.codeobject.OffloadBundle;
import org.lanescope.core.Allocation;
import org.lanescope.core.LanescopeException;
import org.lanescope.simulator.device.Device;

/** Registering GPU code, as the compiler's start-up code does, and launching its kernels. */
final class KernelCalls {
  private static final int WRAPPER_MAGIC = 0x48495046;
  private static final int WRAPPER_BYTES = 16;
  private static final int WRAPPER_POINTER_OFFSET = 8;

  /** What the address of a host stub or a host shadow variable stands for. */
  private record DeviceSymbol(long handle, String name) {}

  private final Connection connection;
  private final Gpu gpu;
  private final Supplier<Device> device;
  private final Buffers buffers;
  private final Map<Long, FatBinary> fatBinaries = new LinkedHashMap<>();
  private final Map<Long, DeviceSymbol> symbols = new HashMap<>();
  private boolean running;

  KernelCalls(Connection connection, Gpu gpu, Supplier<Device> device, Buffers buffers) {
    this.connection = connection;
    this.gpu = gpu;
    this.device = device;
    this.buffers = buffers;
  }

  void addTo(CallTable table) {
    table.addReturning(this::register, "__hipRegisterFatBinary");
    table.add(call -> unregister(call.word(0)), "__hipUnregisterFatBinary");
    table.add(this::registerSymbol, "__hipRegisterFunction", "__hipRegisterVar");
    // Only a program that goes on to use these is stopped, at a call that names the feature.
    table.addSucceeding("__hipRegisterTexture", "__hipRegisterSurface");
    table.add(this::launch, "hipLaunchKernel");
  }

  void inheritFrom(KernelCalls parent) {
    parent.fatBinaries.forEach((handle, fatBinary) -> fatBinaries.put(handle, fatBinary.copy()));
    symbols.putAll(parent.symbols);
  }

  /** The device variable that a host shadow variable stands for. */
  Allocation variable(long hostAddress) {
    return Optional.ofNullable(symbols.get(hostAddress))
        .flatMap(symbol -> device.get().variable(codeOf(symbol).onDevice(), symbol.name()))
        .orElseThrow(
            () ->
                HipError.INVALID_SYMBOL.because(
                    "The symbol is not a __device__ or __constant__ variable."));
  }

  boolean isRunning() {
    return running;
  }

  void endLaunch() {
    running = false;
  }

  List<LoadedCode> loadedCode() {
    return fatBinaries.values().stream().flatMap(each -> each.loaded().stream()).toList();
  }

  void unloadAll() {
    List.copyOf(fatBinaries.keySet()).forEach(this::unregister);
  }

  /** Loads at once, so that breakpoints resolve early. The wrapper's address is the handle. */
  private long register(Call call) {
    ByteBuffer wrapper = connection.read(call.word(0), WRAPPER_BYTES);
    FatBinary fatBinary = new FatBinary(() -> readCode(call.process(), wrapper), device);
    if (fatBinaries.putIfAbsent(call.word(0), fatBinary) == null) {
      try {
        fatBinary.load();
        gpu.recordLoadedCode();
      } catch (LanescopeException unusable) {
        // The same failure ends the program if it ever needs this code.
      }
    }
    return call.word(0);
  }

  /** Maps the file behind the process's memory, which spares copying a large library. */
  private CodeObject readCode(long process, ByteBuffer wrapper) {
    if (wrapper.getInt(0) != WRAPPER_MAGIC) {
      throw new LanescopeException(
          "The program keeps its GPU code in an unknown form. Build it with the code in an offload"
              + " bundle, as clang does by default.");
    }
    ProcessMaps.FilePosition place =
        ProcessMaps.locate(process, wrapper.getLong(WRAPPER_POINTER_OFFSET));
    MemorySegment file = CodeObjectFile.map(place.file());
    OffloadBundle bundle =
        OffloadBundle.read(place.name(), file.asSlice(Math.min(place.offset(), file.byteSize())));
    return bundle.entry(gpu.choose(place.name(), bundle.architectures())).orElseThrow().load();
  }

  private void unregister(long handle) {
    FatBinary fatBinary = fatBinaries.remove(handle);
    if (fatBinary != null) {
      fatBinary.unload();
      symbols.values().removeIf(symbol -> symbol.handle() == handle);
    }
  }

  /** Units that instantiate the same template share one stub; the first one serves it. */
  private void registerSymbol(Call call) {
    if (fatBinaries.containsKey(call.word(0))) {
      symbols.putIfAbsent(
          call.word(1), new DeviceSymbol(call.word(0), connection.readString(call.word(3))));
    }
  }

  private void launch(Call call) {
    DeviceSymbol symbol = symbols.get(call.word(0));
    if (symbol == null) {
      throw HipError.INVALID_DEVICE_FUNCTION.because("The function is not a registered kernel.");
    }
    LoadedCode code = codeOf(symbol);
    Kernel kernel =
        code.file()
            .kernel(symbol.name())
            .orElseThrow(
                () ->
                    HipError.INVALID_DEVICE_FUNCTION.because(
                        "The GPU code has no kernel " + symbol.name() + "."));
    byte[] arguments = readArguments(kernel, call);
    buffers.copySharedToDevice();
    device
        .get()
        .dispatch(
            code.onDevice(), kernel.name(), call.dim3(1), call.dim3(3), call.word(6), arguments);
    running = true;
  }

  /** The call has a pointer to each argument; only the metadata has their sizes. */
  private byte[] readArguments(Kernel kernel, Call call) {
    List<KernelArgument> arguments = kernel.explicitArguments();
    if (arguments.isEmpty()) {
      return new byte[0];
    }
    ByteBuffer pointers = connection.read(call.pointer(5), arguments.size() * Long.BYTES);
    ByteBuffer packed =
        Connection.buffer(
            arguments.stream().mapToInt(each -> each.offset() + each.size()).max().orElseThrow());
    for (KernelArgument argument : arguments) {
      packed.put(argument.offset(), connection.read(pointers.getLong(), argument.size()).array());
    }
    return packed.array();
  }

  private LoadedCode codeOf(DeviceSymbol symbol) {
    return Objects.requireNonNull(fatBinaries.get(symbol.handle())).load();
  }
}
