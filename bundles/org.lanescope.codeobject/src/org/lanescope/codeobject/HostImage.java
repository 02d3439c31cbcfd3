package org.lanescope.codeobject;

import java.util.List;
import java.util.Optional;
import org.lanescope.codeobject.dwarf.DebugInfo;
import org.lanescope.codeobject.elf.ElfFile;
import org.lanescope.codeobject.elf.Segment;
import org.lanescope.codeobject.elf.Symbol;
import org.lanescope.core.HostDebugging;
import org.lanescope.core.LanescopeException;

/**
 * A loaded file of host code.
 *
 * @param bias what the process adds to the file's addresses
 */
public record HostImage(HostDebugging.Module module, ElfFile elf, long bias) {
  private static final long PAGE = 4096;

  /** Empty if the file is gone or damaged. */
  public static Optional<HostImage> open(HostDebugging.Module module) {
    try {
      ElfFile elf =
          Damage.reporting(
              module.file().toString(), () -> new ElfFile(CodeObjectFile.map(module.file())));
      return Damage.reporting(module.file().toString(), elf::loadSegments).stream()
          .filter(Segment::isExecutable)
          .map(Segment::address)
          .min(Long::compare)
          .map(lowest -> new HostImage(module, elf, module.start() - (lowest & -PAGE)));
    } catch (LanescopeException _) {
      return Optional.empty();
    }
  }

  /** Whether an address of the process is in the file's code or data. */
  public boolean holds(long address) {
    return elf.loadSegments().stream()
        .anyMatch(
            part -> Long.compareUnsigned(address - bias - part.address(), part.memorySize()) < 0);
  }

  public boolean hasDebugInfo() {
    return elf.section(".debug_info").isPresent();
  }

  public DebugInfo readDebugInfo() {
    return DebugInfo.read(module.file().toString(), elf);
  }

  /** None if their table is damaged. */
  public List<Symbol> readSymbols() {
    try {
      return Damage.reporting(module.file().toString(), elf::symbols);
    } catch (LanescopeException _) {
      return List.of();
    }
  }

  /** That of the GPU code in the file, for its first architecture. */
  public List<DebugInfo> readGpuDebugInfo() {
    try {
      CodeObjectFile file = CodeObjectFile.open(module.file());
      return file.architectures().stream()
          .limit(1)
          .flatMap(architecture -> file.load(architecture).stream())
          .map(CodeObject::debugInfo)
          .toList();
    } catch (LanescopeException _) {
      return List.of();
    }
  }
}
