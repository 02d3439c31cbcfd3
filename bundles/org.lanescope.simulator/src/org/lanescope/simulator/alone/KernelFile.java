package org.lanescope.simulator.alone;

import java.lang.foreign.MemorySegment;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.CodeObject;
import org.lanescope.codeobject.CodeObjectFile;
import org.lanescope.codeobject.Kernel;
import org.lanescope.codeobject.MangledNames;
import org.lanescope.codeobject.dwarf.QualifiedName;
import org.lanescope.core.Architecture;
import org.lanescope.core.KernelOutline;
import org.lanescope.core.KernelSource;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.NameFolding;
import org.lanescope.simulator.host.Gpu;

/** The kernels of a file, compiled if it is source, for one architecture. */
public record KernelFile(String name, Architecture architecture, List<CodeObject> codeObjects) {
  private static final int KERNELS_NAMED = 12;

  /** A kernel and the code that holds it. */
  record Found(CodeObject code, Kernel kernel) {}

  /**
   * Where a file is looked for and compiled.
   *
   * @param architecture null for one that the file holds
   */
  public record Setting(
      Path directory, Map<String, String> environment, @Nullable Architecture architecture) {}

  public static KernelFile open(KernelSource source, Setting setting) {
    Path path = resolve(setting.directory(), source.file());
    MemorySegment bytes = CodeObjectFile.map(path);
    if (!CodeObjectFile.recognizes(bytes)) {
      bytes = new KernelCompiler(source, setting).compile(path);
    }
    CodeObjectFile file = CodeObjectFile.of(path.toString(), bytes);
    Architecture architecture =
        Gpu.architectureFor(path.toString(), file.architectures(), setting.architecture());
    return new KernelFile(source.file(), architecture, file.load(architecture));
  }

  public List<KernelOutline> outlines() {
    return all().stream().map(found -> Outlines.of(found.kernel())).toList();
  }

  static Path resolve(Path directory, String name) {
    try {
      return directory.resolve(name).toAbsolutePath();
    } catch (InvalidPathException e) {
      throw new LanescopeException(
          "This locale cannot express the path " + name + ". Set LC_ALL=C.UTF-8.", e);
    }
  }

  /** The one kernel that a symbol or a name means. An empty name means any. */
  Found find(String wanted) {
    List<Found> all = all();
    if (all.isEmpty()) {
      throw new LanescopeException(name + " holds no kernel. Name another file.");
    }
    QualifiedName spelling = QualifiedName.parse(wanted);
    List<Found> meant =
        all.stream().filter(found -> found.kernel().name().equals(wanted)).limit(1).toList();
    if (meant.isEmpty()) {
      meant =
          all.stream()
              .filter(
                  found -> wanted.isEmpty() || QualifiedName.parse(nameOf(found)).matches(spelling))
              .toList();
    }
    if (meant.isEmpty()) {
      throw new LanescopeException(
          "%s has no kernel %s. Choose one of: %s.".formatted(name, wanted, names(all)));
    }
    if (meant.size() > 1) {
      throw new LanescopeException(
          "%s has %d kernels%s. Choose one by its name or symbol (--kernel): %s."
              .formatted(
                  name, meant.size(), wanted.isEmpty() ? "" : " named " + wanted, names(meant)));
    }
    return meant.getFirst();
  }

  private List<Found> all() {
    return codeObjects.stream()
        .flatMap(code -> code.kernels().stream().map(kernel -> new Found(code, kernel)))
        .toList();
  }

  private static String nameOf(Found found) {
    return MangledNames.plainName(found.kernel().name());
  }

  private static String names(List<Found> kernels) {
    return kernels.stream()
            .limit(KERNELS_NAMED)
            .map(KernelFile::nameOf)
            .map(NameFolding::fold)
            .collect(Collectors.joining(", "))
        + (kernels.size() > KERNELS_NAMED ? ", and more that \"lanescope kernels\" lists" : "");
  }
}
