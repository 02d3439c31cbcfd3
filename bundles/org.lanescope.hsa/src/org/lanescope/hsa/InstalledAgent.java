package org.lanescope.hsa;

import java.io.IOException;
import java.lang.module.ModuleDescriptor.Version;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A copy of ROCdebug-agent. What it supports is read from the usage text in the file, since agents
 * of one version number differ in their options.
 *
 * @param version from the name of the file, such as 2.0.4; empty if that has none
 */
public record InstalledAgent(Path path, String version, Set<AgentOption> options) {
  private static final long MAX_BYTES = 64 << 20;
  private static final List<String> SYSTEM_FOLDERS =
      List.of("/usr/lib/x86_64-linux-gnu", "/usr/lib64", "/usr/lib", "/usr/local/lib");

  /**
   * The one that the environment names by path, or else the first in its library path, ROCm and the
   * system.
   */
  public static Optional<InstalledAgent> find(Map<String, String> environment) {
    String name = new HsaSettings(environment).tools().agent().orElse(ToolLibraries.AGENT);
    Stream<String> candidates =
        name.contains("/")
            ? Stream.of(name)
            : folders(environment).map(folder -> folder + "/" + name);
    return candidates.flatMap(candidate -> read(candidate).stream()).findFirst();
  }

  private static Stream<String> folders(Map<String, String> environment) {
    return Stream.of(
            Arrays.stream(environment.getOrDefault("LD_LIBRARY_PATH", "").split(":", -1)),
            RocmFolders.STANDARD.in(environment).stream().map(rocm -> rocm + "/lib"),
            SYSTEM_FOLDERS.stream())
        .flatMap(Function.identity())
        .filter(folder -> !folder.isEmpty());
  }

  private static Optional<InstalledAgent> read(String candidate) {
    try {
      Path path = Path.of(candidate).toAbsolutePath();
      if (!Files.isRegularFile(path) || Files.size(path) > MAX_BYTES) {
        return Optional.empty();
      }
      String contents = Files.readString(path, StandardCharsets.ISO_8859_1);
      Matcher version =
          Pattern.compile("\\.so\\.(\\d+\\.\\d+\\.\\d+)").matcher(path.toRealPath().toString());
      return Optional.of(
          new InstalledAgent(
              path,
              version.find() ? version.group(1) : "",
              Arrays.stream(AgentOption.values())
                  .filter(option -> option.since().isEmpty() || contents.contains(option.flag()))
                  .collect(Collectors.toSet())));
    } catch (IOException | InvalidPathException _) {
      return Optional.empty();
    }
  }

  public boolean supports(AgentOption option) {
    return options.contains(option);
  }

  /** Whether it replaces {@code %p} and the like in file names. */
  public boolean expandsTokens() {
    return isAtLeast("2.2.0");
  }

  public boolean resumesAfterDump() {
    return isAtLeast("2.2.1");
  }

  private boolean isAtLeast(String least) {
    return !version.isEmpty() && Version.parse(version).compareTo(Version.parse(least)) >= 0;
  }
}
