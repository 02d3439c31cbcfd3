package org.lanescope.codeobject;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.lanescope.codeobject.elf.ElfFile;
import org.lanescope.core.Architecture;
import org.lanescope.core.LanescopeException;

/** A file that may hold GPU code. Opening it maps it, and reads only its tables. */
public record CodeObjectFile(String name, Kind kind, List<OffloadBundle> bundles) {
  /** The kinds of file that can hold GPU code. */
  public enum Kind {
    /** An executable or library for the CPU, with a bundle for each HIP translation unit. */
    HOST,
    /** Offload bundles and nothing else. */
    BUNDLE,
    /** One code object, presented as a bundle with one entry. */
    CODE_OBJECT
  }

  /**
   * Opens a file.
   *
   * @throws LanescopeException if it is unreadable, damaged or of another kind
   */
  public static CodeObjectFile open(Path file) {
    return of(file.toString(), map(file));
  }

  /** As {@link #open}, for bytes in memory. The name appears in messages. */
  public static CodeObjectFile of(String name, MemorySegment bytes) {
    return Damage.reporting(name, () -> read(name, bytes));
  }

  /** Whether the bytes start as one of the {@link Kind kinds} does. */
  public static boolean recognizes(MemorySegment bytes) {
    return ElfFile.hasMagic(bytes) || BundleReader.hasMagic(bytes);
  }

  /** Maps a file for reading, for as long as its bytes are reachable. */
  public static MemorySegment map(Path file) {
    if (!Files.isRegularFile(file)) {
      String cause = Files.exists(file) ? "it is not a regular file" : "there is no such file";
      throw new LanescopeException("Cannot read %s: %s. Check the path.".formatted(file, cause));
    }
    try (FileChannel channel = FileChannel.open(file)) {
      return channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size(), Arena.ofAuto());
    } catch (AccessDeniedException e) {
      throw new LanescopeException("Cannot read " + file + ": you lack permission to read it.", e);
    } catch (IOException e) {
      throw new LanescopeException("Cannot read " + file + ": " + e.getMessage() + ".", e);
    }
  }

  /** The architectures that the file has code for, in the order of their first appearance. */
  public List<Architecture> architectures() {
    return bundles.stream().flatMap(bundle -> bundle.architectures().stream()).distinct().toList();
  }

  /** The code objects for an architecture, one from each bundle that has it. */
  public List<CodeObject> load(Architecture architecture) {
    return bundles.stream()
        .flatMap(bundle -> bundle.entry(architecture).stream())
        .map(OffloadBundle.Entry::load)
        .toList();
  }

  private static CodeObjectFile read(String name, MemorySegment bytes) {
    if (!recognizes(bytes)) {
      throw new LanescopeException(
          "%s is %s. Name a HIP executable or library, an offload bundle or a code object."
              .formatted(
                  name,
                  bytes.byteSize() == 0 ? "empty" : "neither an ELF file nor an offload bundle"));
    }
    if (BundleReader.hasMagic(bytes)) {
      return new CodeObjectFile(name, Kind.BUNDLE, BundleReader.readAll(name, bytes));
    }
    ElfFile elf = new ElfFile(bytes);
    if (elf.header().machine() == Processors.AMDGPU_MACHINE) {
      String target = Processors.architecture(elf.header()).name();
      OffloadBundle.Entry entry = new OffloadBundle.Entry(name, target, () -> bytes);
      return new CodeObjectFile(name, Kind.CODE_OBJECT, List.of(new OffloadBundle(List.of(entry))));
    }
    List<OffloadBundle> bundles =
        elf.section(".hip_fatbin")
            .map(section -> BundleReader.readAll(name, section.bytes()))
            .orElse(List.of());
    return new CodeObjectFile(name, Kind.HOST, bundles);
  }
}
