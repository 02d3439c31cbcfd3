package org.lanescope.simulator.launch;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.lanescope.codeobject.CodeObject;
import org.lanescope.codeobject.MangledNames;
import org.lanescope.codeobject.elf.Relocation;
import org.lanescope.codeobject.elf.Symbol;
import org.lanescope.core.Allocation;
import org.lanescope.core.LoadedCodeObject;
import org.lanescope.simulator.device.DeviceException;
import org.lanescope.simulator.memory.GlobalMemory;
import org.lanescope.simulator.memory.Mapping;

/** A code object that has been copied into global memory and relocated. */
public record ResidentCode(LoadedCodeObject loaded, CodeObject object, Mapping mapping) {
  private static final int R_AMDGPU_NONE = 0;
  private static final int R_AMDGPU_ABS32_LO = 1;
  private static final int R_AMDGPU_ABS32_HI = 2;
  private static final int R_AMDGPU_ABS64 = 3;
  private static final int R_AMDGPU_RELATIVE64 = 13;

  /** Names that are reserved for the compiler, and the empty objects behind HIP's built-ins. */
  private static final Pattern NOT_THE_PROGRAMS =
      Pattern.compile("__.*|threadIdx|blockIdx|blockDim|gridDim|warpSize");

  /** Loads a code object, or throws and leaves the memory as it was. */
  public static ResidentCode load(long id, CodeObject object, GlobalMemory memory) {
    long size =
        object.segments().stream()
            .mapToLong(each -> each.address() + each.memorySize())
            .max()
            .orElse(0);
    Mapping mapping =
        memory.map(size, "the code and variables of " + object.origin(), Mapping.Use.CODE);
    long bias = mapping.allocation().address();
    ResidentCode code =
        new ResidentCode(
            new LoadedCodeObject(id, object.origin(), object.image(), bias), object, mapping);
    try {
      object.segments().forEach(segment -> memory.write(bias + segment.address(), segment.bytes()));
      object.relocations().forEach(relocation -> code.relocate(relocation, memory));
    } catch (DeviceException e) {
      memory.unmap(mapping);
      throw e;
    }
    return code;
  }

  /** The global address of an address of the ELF file. */
  public long address(long inFile) {
    return loaded.loadBias() + inFile;
  }

  public Optional<Allocation> variable(String symbol) {
    return object
        .symbol(symbol)
        .filter(found -> found.kind() == Symbol.Kind.OBJECT)
        .map(this::allocation);
  }

  /** The program's own variables, without those of the compiler and its libraries. */
  public Stream<Allocation> variables() {
    return object.symbols().stream()
        .filter(symbol -> symbol.kind() == Symbol.Kind.OBJECT && symbol.size() > 0)
        .filter(symbol -> !symbol.name().endsWith(".kd"))
        .map(this::allocation)
        .filter(variable -> !NOT_THE_PROGRAMS.matcher(variable.label()).matches())
        .distinct();
  }

  private Allocation allocation(Symbol symbol) {
    return new Allocation(
        address(symbol.address()), symbol.size(), MangledNames.plainName(symbol.name()));
  }

  private void relocate(Relocation relocation, GlobalMemory memory) {
    long addend = relocation.addend();
    switch (relocation.type()) {
      case R_AMDGPU_NONE -> {}
      case R_AMDGPU_RELATIVE64 -> memory.store64(place(relocation, Long.BYTES), 0, address(addend));
      case R_AMDGPU_ABS64 -> memory.store64(place(relocation, Long.BYTES), 0, target(relocation));
      case R_AMDGPU_ABS32_LO, R_AMDGPU_ABS32_HI -> {
        int shift = relocation.type() == R_AMDGPU_ABS32_HI ? Integer.SIZE : 0;
        memory.store(
            place(relocation, Integer.BYTES),
            0,
            Integer.BYTES,
            (int) (target(relocation) >>> shift));
      }
      default -> throw unloadable("it has a relocation of the unknown type " + relocation.type());
    }
  }

  private long place(Relocation relocation, int bytes) {
    if (relocation.address() < 0 || relocation.address() > mapping.allocation().size() - bytes) {
      throw unloadable("a relocation lies outside its segments");
    }
    return address(relocation.address());
  }

  private long target(Relocation relocation) {
    Symbol symbol = relocation.symbol();
    if (symbol == null) {
      return relocation.addend();
    }
    if (!symbol.defined()) {
      throw unloadable(
          "it uses %s, which it does not define".formatted(MangledNames.plainName(symbol.name())));
    }
    return address(symbol.address()) + relocation.addend();
  }

  private DeviceException unloadable(String reason) {
    return new DeviceException(
        DeviceException.Kind.INVALID_CODE_OBJECT,
        "The GPU code of %s cannot be loaded: %s.".formatted(object.origin(), reason));
  }
}
