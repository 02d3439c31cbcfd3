package org.lanescope.console;

import java.util.List;
import java.util.stream.Collectors;

/** The commands about the console itself. */
final class HelpCommands {
  private final CommandTable table;
  private final ConsoleHost host;

  HelpCommands(CommandTable table, ConsoleHost host) {
    this.table = table;
    this.host = host;
  }

  List<Command> commands() {
    return List.of(
        Command.of(
                "help [COMMAND]",
                "List the commands, or explain one with an example.",
                "help break",
                this::help)
            .alias("h"),
        Command.of("quit", "Leave. The program ends, unless it was attached to.", this::quit)
            .alias("q", "exit"));
  }

  private Reply help(String name) {
    if (name.isEmpty()) {
      Table list = new Table();
      table.all().forEach(command -> list.row(command.usage(), command.summary()));
      return Reply.text(
          list
              + "\n\n"
              + "\"help COMMAND\" gives an example. A command may be cut to any start that no other"
              + " has.");
    }
    List<Command> family =
        table.all().stream()
            .filter(command -> command.name().equals(name) || command.name().startsWith(name + " "))
            .toList();
    List<Command> asked = family.isEmpty() ? List.of(table.find(name).command()) : family;
    return Reply.text(
        asked.stream().map(HelpCommands::explain).collect(Collectors.joining("\n\n")));
  }

  private static String explain(Command command) {
    String aliases =
        command.aliases().isEmpty() ? "" : "\n  Also: " + String.join(", ", command.aliases());
    return command.usage()
        + "\n  "
        + command.summary()
        + "\n  Example: "
        + command.example()
        + aliases;
  }

  private Reply quit() {
    host.quit();
    return Reply.NOTHING;
  }
}
