package org.lanescope.simulator.host;

import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.lanescope.codeobject.CodeObjectFile;
import org.lanescope.core.Allocation;
import org.lanescope.core.Architecture;
import org.lanescope.core.LanescopeException;

/** Modules: GPU code that a program loads itself, from a file or from its memory. */
final class ModuleCalls {
  private final Connection connection;
  private final Gpu gpu;
  private final Devices devices;
  private final Registrations registrations;
  private final Handles<FatBinary> modules = new Handles<>(Handles.Kind.MODULE);
  private final Handles<DeviceSymbol> functions = new Handles<>(Handles.Kind.FUNCTION);
  private final Map<DeviceSymbol, Long> functionHandles = new HashMap<>();
  private int imageCount;

  ModuleCalls(Connection connection, Gpu gpu, Devices devices, Registrations registrations) {
    this.connection = connection;
    this.gpu = gpu;
    this.devices = devices;
    this.registrations = registrations;
  }

  void addTo(CallTable table) {
    table.add(this::loadFile, "hipModuleLoad");
    table.add(
        this::loadImage, "hipModuleLoadData", "hipModuleLoadDataEx", "hipModuleLoadFatBinary");
    table.add(this::unload, "hipModuleUnload");
    table.add(this::findFunction, "hipModuleGetFunction");
    table.add(call -> give(call, registrations.function(call.word(1))), "hipGetFuncBySymbol");
    table.add(this::findVariable, "hipModuleGetGlobal");
  }

  /** The kernel behind a {@code hipFunction_t}. */
  DeviceSymbol function(long handle) {
    return functions.get(handle);
  }

  Stream<LoadedCode> loaded() {
    return modules.all().stream().flatMap(FatBinary::loaded);
  }

  void unloadAll() {
    modules.all().forEach(FatBinary::unload);
  }

  private void loadFile(Call call) {
    String name = connection.readString(call.pointer(1));
    String absolute = name.startsWith("/") ? name : "/proc/" + call.process() + "/cwd/" + name;
    Path file;
    MemorySegment bytes;
    try {
      file = ProcessMaps.pathOf(absolute.getBytes(StandardCharsets.UTF_8)).toRealPath();
      bytes = CodeObjectFile.map(file);
    } catch (IOException | LanescopeException e) {
      throw HipError.FILE_NOT_FOUND.because("Cannot read the file " + name + ". Check the path.");
    }
    load(call, file.toString(), bytes);
  }

  private void loadImage(Call call) {
    load(call, call.name() + " #" + ++imageCount, ModuleImage.read(connection, call.pointer(1)));
  }

  private void load(Call call, String origin, MemorySegment bytes) {
    CodeObjectFile file = failingAs(HipError.INVALID_IMAGE, () -> CodeObjectFile.of(origin, bytes));
    Architecture architecture =
        failingAs(HipError.NO_BINARY_FOR_GPU, () -> gpu.choose(origin, file.architectures()));
    FatBinary module = new FatBinary(() -> file.load(architecture).getFirst(), devices);
    long result = call.pointer(0);
    failingAs(HipError.INVALID_IMAGE, () -> module.on(devices.current(call)));
    gpu.recordLoadedCode();
    connection.writeLong(result, modules.add(module));
  }

  private static <T> T failingAs(HipError error, Supplier<T> step) {
    try {
      return step.get();
    } catch (LanescopeException e) {
      throw error.because(String.valueOf(e.getMessage()));
    }
  }

  private void unload(Call call) {
    FatBinary module = modules.remove(call.word(0));
    module.unload();
    functionHandles.keySet().removeIf(symbol -> symbol.code() == module);
    functions.all().removeIf(symbol -> symbol.code() == module);
  }

  private void findFunction(Call call) {
    FatBinary module = modules.get(call.word(1));
    String name = connection.readString(call.pointer(2));
    if (module.on(devices.current(call)).file().kernel(name).isEmpty()) {
      throw notFound("kernel", name);
    }
    give(call, new DeviceSymbol(module, name));
  }

  private void give(Call call, DeviceSymbol function) {
    connection.writeLong(
        call.pointer(0), functionHandles.computeIfAbsent(function, functions::add));
  }

  private void findVariable(Call call) {
    String name = connection.readString(call.pointer(3));
    Allocation variable =
        modules
            .get(call.word(2))
            .variable(devices.current(call), name)
            .orElseThrow(() -> notFound("variable", name));
    if (call.word(0) != 0) {
      connection.writeLong(call.word(0), variable.address());
    }
    if (call.word(1) != 0) {
      connection.writeLong(call.word(1), variable.size());
    }
  }

  private static HipError.Failure notFound(String kind, String name) {
    return HipError.NOT_FOUND.because(
        "The module has no %s %s. Give the mangled name, or declare it extern \"C\"."
            .formatted(kind, name));
  }
}
