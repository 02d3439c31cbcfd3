package org.lanescope.simulator.host;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.lanescope.codeobject.CodeObject;
import org.lanescope.codeobject.CodeObjectFile;
import org.lanescope.codeobject.MangledNames;
import org.lanescope.codeobject.OffloadBundle;
import org.lanescope.core.Allocation;
import org.lanescope.core.LanescopeException;

/** The GPU code, kernels and variables that the compiler's start-up code registers. */
final class Registrations {
  private static final int WRAPPER_MAGIC = 0x48495046;
  private static final int WRAPPER_BYTES = 16;
  private static final int WRAPPER_POINTER_OFFSET = 8;

  private final Connection connection;
  private final Gpu gpu;
  private final Devices devices;
  private final Buffers buffers;
  private final Map<Long, FatBinary> fatBinaries = new LinkedHashMap<>();

  /** By the address of a kernel's host stub, or of a variable's shadow on the host. */
  private final Map<Long, DeviceSymbol> symbols = new HashMap<>();

  private final Map<Long, Allocation> managedVariables = new HashMap<>();

  Registrations(Connection connection, Gpu gpu, Devices devices, Buffers buffers) {
    this.connection = connection;
    this.gpu = gpu;
    this.devices = devices;
    this.buffers = buffers;
  }

  void addTo(CallTable table) {
    table.addReturning(this::register, "__hipRegisterFatBinary");
    table.addWithoutStatus(call -> unregister(call.word(0)), "__hipUnregisterFatBinary");
    table.addWithoutStatus(this::registerSymbol, "__hipRegisterFunction", "__hipRegisterVar");
    table.addWithoutStatus(this::registerManaged, "__hipRegisterManagedVar");
    // Only a program that goes on to use these is stopped, at a call that names the feature.
    table.addWithoutStatus(_ -> {}, "__hipRegisterTexture", "__hipRegisterSurface");
  }

  void inheritFrom(Registrations parent) {
    Map<FatBinary, FatBinary> copies = new HashMap<>();
    UnaryOperator<FatBinary> copy = code -> copies.computeIfAbsent(code, _ -> code.copy(devices));
    parent.fatBinaries.forEach((handle, code) -> fatBinaries.put(handle, copy.apply(code)));
    parent.symbols.forEach(
        (address, symbol) ->
            symbols.put(address, new DeviceSymbol(copy.apply(symbol.code()), symbol.name())));
  }

  /** The kernel that a host stub stands for. */
  DeviceSymbol function(long hostAddress) {
    DeviceSymbol symbol = symbols.get(hostAddress);
    if (symbol == null) {
      throw HipError.INVALID_DEVICE_FUNCTION.because("The function is not a registered kernel.");
    }
    return symbol;
  }

  /** The variable of a GPU that a host variable stands for. */
  Allocation variable(long hostAddress, int ordinal) {
    return Optional.ofNullable(symbols.get(hostAddress))
        .flatMap(symbol -> symbol.code().variable(ordinal, symbol.name()))
        .or(() -> Optional.ofNullable(managedVariables.get(hostAddress)))
        .orElseThrow(
            () ->
                HipError.INVALID_SYMBOL.because(
                    "The symbol is not a __device__, __constant__ or __managed__ variable."));
  }

  Stream<LoadedCode> loaded() {
    return fatBinaries.values().stream().flatMap(FatBinary::loaded);
  }

  void unloadAll() {
    List.copyOf(fatBinaries.keySet()).forEach(this::unregister);
  }

  /** Loads at once, so that breakpoints resolve early. The wrapper's address is the handle. */
  private long register(Call call) {
    ByteBuffer wrapper = connection.read(call.word(0), WRAPPER_BYTES);
    FatBinary fatBinary = new FatBinary(() -> readCode(call.process(), wrapper), devices);
    if (fatBinaries.putIfAbsent(call.word(0), fatBinary) == null) {
      try {
        fatBinary.on(0);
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
      symbols.values().removeIf(symbol -> symbol.code() == fatBinary);
    }
  }

  /** Units that instantiate the same template share one stub; the first one serves it. */
  private void registerSymbol(Call call) {
    FatBinary code = fatBinaries.get(call.word(0));
    if (code != null) {
      symbols.putIfAbsent(
          call.word(1), new DeviceSymbol(code, connection.readString(call.word(3))));
    }
  }

  /** Host code too reaches the variable through a pointer, which is set here. */
  private void registerManaged(Call call) {
    FatBinary code = fatBinaries.get(call.word(0));
    if (code == null) {
      return;
    }
    String name = connection.readString(call.word(3));
    // Units that share an inline variable share its pointer, and each registers it.
    Allocation variable = managedVariables.get(connection.readLong(call.word(1)));
    if (variable == null) {
      variable = allocateManaged(call, MangledNames.plainName(name));
      managedVariables.put(variable.address(), variable);
      connection.writeLong(call.word(1), variable.address());
    }
    code.bindManaged(name, variable.address());
  }

  private Allocation allocateManaged(Call call, String label) {
    long size = call.word(4);
    long address = buffers.allocate(call, label, Buffer.Kind.MANAGED_VARIABLE, size, 0);
    for (long done = 0; done < size; done += Connection.CHUNK) {
      int count = (int) Math.min(Connection.CHUNK, size - done);
      connection.write(address + done, connection.read(call.word(2) + done, count).array());
    }
    return new Allocation(address, size, label);
  }
}
