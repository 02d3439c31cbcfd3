package org.lanescope.core;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a kernel needs in order to be launched.
 *
 * @param name readable, and without parameters
 */
public record KernelOutline(
    String name, String symbol, List<Parameter> parameters, int maxWorkgroupSize) {
  /** What an argument must be. */
  public enum Kind {
    VALUE,
    /** A pointer to global memory. */
    BUFFER,
    /** OpenCL's pointer to LDS, for which the launch gives a size. */
    LDS
  }

  /**
   * A parameter. Its name and type are null where the code object does not give them.
   *
   * @param size in bytes
   * @param example an argument of the right form
   */
  public record Parameter(
      @Nullable String name, @Nullable String type, Kind kind, int size, String example) {
    /** The type, or failing that what the metadata says. */
    public String describeType() {
      if (type != null) {
        return type;
      }
      return switch (kind) {
        case VALUE -> Wording.count(size, "byte");
        case BUFFER -> "pointer";
        case LDS -> "pointer to LDS";
      };
    }

    @Override
    public String toString() {
      return describeType() + (name == null ? "" : " " + name);
    }
  }

  @Override
  public String toString() {
    return parameters.stream()
        .map(Parameter::toString)
        .collect(Collectors.joining(", ", name + "(", ")"));
  }
}
