package org.lanescope.codeobject;

import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.lanescope.core.Architecture;

/** The code objects of one translation unit, one for each target that it was compiled for. */
public record OffloadBundle(List<Entry> entries) {
  /** Reads the bundle at the start of the bytes, which may go on past its end. */
  public static OffloadBundle read(String origin, MemorySegment bytes) {
    return Damage.reporting(origin, () -> BundleReader.read(origin, bytes).bundle());
  }

  public List<Architecture> architectures() {
    return entries.stream().map(Entry::architecture).distinct().toList();
  }

  /** The first entry for an architecture, whatever its target features. */
  public Optional<Entry> entry(Architecture architecture) {
    return entries.stream().filter(entry -> entry.architecture().equals(architecture)).findFirst();
  }

  /** A code object that has not been unpacked or read yet. */
  public static final class Entry {
    private final String origin;
    private final String targetId;
    private final Supplier<MemorySegment> image;

    Entry(String origin, String targetId, Supplier<MemorySegment> image) {
      this.origin = origin;
      this.targetId = targetId;
      this.image = image;
    }

    /** The processor and its features, such as {@code gfx90a:xnack-}. */
    public String targetId() {
      return targetId;
    }

    public Architecture architecture() {
      return Architecture.ofTargetId(targetId);
    }

    /** Unpacks and reads the code object, anew on each call. */
    public CodeObject load() {
      return CodeObject.read(origin, Damage.reporting(origin, image));
    }
  }
}
