package org.lanescope.hsa;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The forms in which settings are copied to where a job is started. Values stay text in each. */
public enum Export {
  SHELL("Shell"),
  /** Through {@code env}, as srun's own {@code --export} would split a value at its commas. */
  SRUN("srun"),
  /** For docker, podman or apptainer. */
  CONTAINER("Container");

  private final String label;

  Export(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }

  public String of(Map<String, String> variables) {
    List<String> settings =
        variables.entrySet().stream()
            .map(entry -> entry.getKey() + "=" + quote(entry.getValue()))
            .toList();
    return switch (this) {
      case SHELL ->
          settings.stream().map(setting -> "export " + setting).collect(Collectors.joining("\n"));
      case SRUN ->
          Stream.concat(Stream.of("srun", "env"), settings.stream())
              .collect(Collectors.joining(" \\\n  "));
      case CONTAINER ->
          settings.stream().map(setting -> "--env " + setting).collect(Collectors.joining(" \\\n"));
    };
  }

  /** One word of a POSIX shell. */
  public static String quote(String text) {
    return text.matches("[\\w./,:=%+-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
  }
}
