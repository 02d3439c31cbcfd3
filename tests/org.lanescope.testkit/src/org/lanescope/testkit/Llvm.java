package org.lanescope.testkit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The LLVM releases that build the fixtures and serve as oracles. */
public enum Llvm {
  /** Makes code objects of version 5 and compressed bundles of version 2. */
  V19(19),
  /** Makes code objects of version 6 and compressed bundles of version 3. */
  V22(22);

  private final int major;

  Llvm(int major) {
    this.major = major;
  }

  /** This release's command for a tool, such as {@code llvm-objdump-22}. */
  public String command(String tool) {
    return tool + "-" + major;
  }

  /** The standard output of a tool that has to succeed. Arguments are turned into strings. */
  public String run(String tool, Object... arguments) {
    return pipe("", tool, arguments);
  }

  /** As {@link #run}, with text on the tool's standard input. */
  public String pipe(String input, String tool, Object... arguments) {
    List<String> command = new ArrayList<>(List.of(command(tool)));
    Arrays.stream(arguments).map(String::valueOf).forEach(command::add);
    return Command.output(command, input);
  }
}
