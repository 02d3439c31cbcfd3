package org.lanescope.simulator.host;

import java.lang.foreign.ValueLayout;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lanescope.codeobject.CodeObjectFile;
import org.lanescope.codeobject.binary.FormatException;
import org.lanescope.codeobject.elf.ElfFile;
import org.lanescope.core.LanescopeException;

/** The major releases of ROCm. They share their symbols, but a few calls differ in meaning. */
enum HipRelease {
  ROCM_5(5, 7),
  ROCM_6(6, 4),
  ROCM_7(7, 2);

  private static final Pattern NEEDED = Pattern.compile("\0libamdhip64\\.so\\.([567])\0");

  private final int major;
  private final int minor;

  HipRelease(int major, int minor) {
    this.major = major;
    this.minor = minor;
  }

  /**
   * The release that the process's executable, or else one of its libraries, was linked against. A
   * process that only opens the runtime by name gets ROCm 6.
   */
  static HipRelease of(long process) {
    return ProcessMaps.files(process)
        .filter(file -> !String.valueOf(file.getFileName()).startsWith("libamdhip64."))
        .flatMap(file -> neededBy(file).stream())
        .findFirst()
        .orElse(ROCM_6);
  }

  private static Optional<HipRelease> neededBy(Path file) {
    try {
      return new ElfFile(CodeObjectFile.map(file))
          .section(".dynstr")
          .map(names -> names.bytes().toArray(ValueLayout.JAVA_BYTE))
          .map(names -> NEEDED.matcher(new String(names, StandardCharsets.ISO_8859_1)))
          .filter(Matcher::find)
          .map(found -> valueOf("ROCM_" + found.group(1)));
    } catch (LanescopeException | FormatException notALibrary) {
      return Optional.empty();
    }
  }

  /** As {@code HIP_VERSION} spells it. */
  int version() {
    return major * 10_000_000 + minor * 100_000;
  }
}
