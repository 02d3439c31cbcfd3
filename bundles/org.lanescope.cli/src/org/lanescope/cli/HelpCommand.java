package org.lanescope.cli;

import org.jspecify.annotations.Nullable;
import org.lanescope.core.LanescopeException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code lanescope help}. Picocli's own has a {@code -h} that clashes with the inherited one. */
@Command(
    name = "help",
    description = "Explain a command, with an example.",
    footer = {"", "Example:", "  lanescope help debug"})
final class HelpCommand implements Runnable {
  @CommandLine.Spec
  private CommandLine.Model.CommandSpec self = CommandLine.Model.CommandSpec.create();

  @Parameters(arity = "0..1", paramLabel = "COMMAND")
  private @Nullable String name;

  @Override
  public void run() {
    CommandLine top = self.root().commandLine();
    CommandLine asked = name == null ? top : top.getSubcommands().get(name);
    if (asked == null) {
      throw new LanescopeException(
          "There is no command \""
              + name
              + "\". The commands are "
              + String.join(", ", top.getSubcommands().keySet())
              + ".");
    }
    asked.usage(System.out);
  }
}
