package org.lanescope.codeobject;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.binary.FormatException;
import org.lanescope.codeobject.dwarf.DebugInfo;
import org.lanescope.codeobject.elf.ElfFile;
import org.lanescope.codeobject.elf.Relocation;
import org.lanescope.codeobject.elf.Section;
import org.lanescope.codeobject.elf.Segment;
import org.lanescope.codeobject.elf.Symbol;
import org.lanescope.codeobject.frames.CallFrames;
import org.lanescope.core.Architecture;
import org.lanescope.core.LanescopeException;

/** A loadable AMDGPU ELF file of version 4 to 6. It is safe for use by several threads. */
public final class CodeObject {
  private static final int HSA_ABI = 64;
  private static final int SHARED_OBJECT = 3;
  private static final int OLDEST_VERSION = 4;
  private static final int NEWEST_VERSION = 6;
  private static final long MAX_LOADED_BYTES = 16L << 30;
  private static final int MAX_COMMENT_BYTES = 4096;
  private static final Pattern CLANG = Pattern.compile("clang version (\\d{1,4})");

  private final String origin;
  private final MemorySegment image;
  private final ElfFile elf;
  private final List<Symbol> symbols;
  private final Map<String, Symbol> symbolsByName = new HashMap<>();
  private final NavigableMap<Long, Symbol> functions = new TreeMap<>();
  private final List<Relocation> relocations;
  private final List<Kernel> kernels;
  private final int clangVersion;
  private @Nullable DebugInfo debugInfo;
  private @Nullable CallFrames callFrames;

  private CodeObject(String origin, MemorySegment image) {
    this.origin = origin;
    this.image = image;
    elf = new ElfFile(image);
    requireLoadable(origin, elf);
    symbols = elf.symbols();
    for (Symbol symbol : symbols) {
      symbolsByName.put(symbol.name(), symbol);
      if (symbol.kind() == Symbol.Kind.FUNCTION) {
        functions.merge(symbol.address(), symbol, (a, b) -> a.size() > b.size() ? a : b);
      }
    }
    relocations = elf.relocations();
    clangVersion = elf.section(".comment").map(CodeObject::newestClang).orElse(0);
    kernels = KernelReader.read(elf, symbolsByName);
  }

  /**
   * Reads everything but the debug information. The origin appears in messages.
   *
   * @throws LanescopeException if the bytes are damaged, or not a supported code object
   */
  public static CodeObject read(String origin, MemorySegment image) {
    return Damage.reporting(origin, () -> new CodeObject(origin, image));
  }

  public String origin() {
    return origin;
  }

  /** The whole ELF file. */
  public MemorySegment image() {
    return image;
  }

  public Architecture architecture() {
    return Processors.architecture(elf.header());
  }

  public int version() {
    return version(elf.header());
  }

  /** The segments to load. */
  public List<Segment> segments() {
    return elf.loadSegments();
  }

  public List<Relocation> relocations() {
    return relocations;
  }

  public List<Section> executableSections() {
    return elf.sections().stream().filter(Section::isExecutable).toList();
  }

  /** The defined symbols. */
  public List<Symbol> symbols() {
    return symbols;
  }

  public Optional<Symbol> symbol(String name) {
    return Optional.ofNullable(symbolsByName.get(name));
  }

  /** The symbols of kernels and device functions, by address. */
  public List<Symbol> functions() {
    return List.copyOf(functions.values());
  }

  public Optional<Symbol> functionAt(long address) {
    return Optional.ofNullable(functions.floorEntry(address))
        .map(Map.Entry::getValue)
        .filter(function -> function.contains(address));
  }

  public List<Kernel> kernels() {
    return kernels;
  }

  /**
   * The lanes of the waves that run this code; without a kernel, the architecture's usual number.
   */
  public int waveSize() {
    int usual = architecture().name().startsWith("gfx9") ? 64 : 32;
    return kernels.isEmpty() ? usual : kernels.getFirst().waveSize();
  }

  /** The kernel with this symbol. */
  public Optional<Kernel> kernel(String name) {
    return kernels.stream().filter(kernel -> kernel.name().equals(name)).findFirst();
  }

  /** Reads the DWARF on the first call. If that is absent or damaged, the result says so. */
  public synchronized DebugInfo debugInfo() {
    if (debugInfo == null) {
      debugInfo = DebugInfo.read(origin, elf);
    }
    return debugInfo;
  }

  /** Indexes the call frame information on the first call. */
  public synchronized CallFrames callFrames() {
    if (callFrames == null) {
      callFrames = new CallFrames(elf);
    }
    return callFrames;
  }

  /** The major version of the clang that compiled it, or 0 if it does not say. */
  public int clangVersion() {
    return clangVersion;
  }

  /** Device libraries leave the version of an older one. */
  private static int newestClang(Section comment) {
    MemorySegment text =
        comment.bytes().asSlice(0, Math.min(comment.bytes().byteSize(), MAX_COMMENT_BYTES));
    return CLANG
        .matcher(new String(text.toArray(ValueLayout.JAVA_BYTE), StandardCharsets.ISO_8859_1))
        .results()
        .mapToInt(version -> Integer.parseInt(version.group(1)))
        .max()
        .orElse(0);
  }

  private static int version(ElfFile.Header header) {
    return header.abiVersion() + 2;
  }

  private static void requireLoadable(String origin, ElfFile elf) {
    ElfFile.Header header = elf.header();
    if (header.machine() != Processors.AMDGPU_MACHINE || header.osAbi() != HSA_ABI) {
      throw new LanescopeException(
          origin + " is not a code object for AMD GPUs. Compile for the target amdgcn-amd-amdhsa.");
    }
    if (header.type() != SHARED_OBJECT) {
      throw new LanescopeException(
          origin + " holds GPU code that is not linked. Link it, with ld.lld -shared for example.");
    }
    if (version(header) < OLDEST_VERSION || version(header) > NEWEST_VERSION) {
      throw new LanescopeException(
          ("%s holds a code object of version %d; versions %d to %d are supported."
                  + " Build it with -mcode-object-version=5.")
              .formatted(origin, version(header), OLDEST_VERSION, NEWEST_VERSION));
    }
    for (Segment segment : elf.loadSegments()) {
      if (segment.memorySize() > MAX_LOADED_BYTES - segment.address()) {
        throw new FormatException("its segments reach past the limit of 16 GiB");
      }
    }
  }
}
