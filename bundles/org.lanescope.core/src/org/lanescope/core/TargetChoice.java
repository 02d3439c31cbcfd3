package org.lanescope.core;

import java.util.Arrays;
import java.util.Locale;

/** Where the user wants a program's kernels to run. */
public enum TargetChoice {
  /** On the GPU if the machine has one, else on the simulator. */
  AUTOMATIC,
  SIMULATOR,
  GPU;

  public static TargetChoice named(String name) {
    return Arrays.stream(values())
        .filter(choice -> choice.name().toLowerCase(Locale.ROOT).equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                new LanescopeException(
                    "There is no target \"" + name + "\". Use simulator, gpu or automatic."));
  }
}
