package org.lanescope.console;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lanescope.core.LanescopeException;

/** Finds the command that a line names, by its name, an alias, or a start that no other has. */
final class CommandTable {
  private static final Pattern WORD = Pattern.compile("\\G\\s*([a-z][a-z-]*)(?![\\w.:])");

  private final List<Command> commands = new ArrayList<>();

  /** A command and the rest of its line. */
  record Invocation(Command command, String argument) {
    Reply run() {
      return command.action().apply(argument);
    }
  }

  void addAll(List<Command> more) {
    commands.addAll(more);
  }

  List<Command> all() {
    return commands;
  }

  Invocation find(String line) {
    List<MatchResult> words = WORD.matcher(line).results().limit(3).toList();
    for (int count = words.size(); count > 0; count--) {
      List<String> typed = words.subList(0, count).stream().map(word -> word.group(1)).toList();
      List<Command> found = matching(typed, String::equals);
      if (found.isEmpty()) {
        found = matching(typed, String::startsWith);
      }
      if (found.size() == 1) {
        return new Invocation(found.getFirst(), line.substring(words.get(count - 1).end()).strip());
      }
      if (found.size() > 1) {
        throw new LanescopeException(
            "\"" + String.join(" ", typed) + "\" could mean " + names(found) + ".");
      }
    }
    List<Command> family = words.isEmpty() ? List.of() : startingWith(words.getFirst().group(1));
    throw new LanescopeException(
        "Unknown command \""
            + line.strip()
            + "\". "
            + (family.isEmpty() ? "Type \"help\" for the list." : "Try " + names(family) + "."));
  }

  /** The commands of several words whose first is this. */
  List<Command> startingWith(String word) {
    return commands.stream().filter(command -> command.name().startsWith(word + " ")).toList();
  }

  private List<Command> matching(List<String> typed, BiPredicate<String, String> fits) {
    return commands.stream()
        .filter(
            command ->
                Stream.concat(Stream.of(command.name()), command.aliases().stream())
                    .map(spelling -> List.of(spelling.split(" ", -1)))
                    .anyMatch(
                        words ->
                            words.size() == typed.size()
                                && IntStream.range(0, words.size())
                                    .allMatch(
                                        index -> fits.test(words.get(index), typed.get(index)))))
        .toList();
  }

  private static String names(List<Command> commands) {
    return commands.stream().map(Command::name).collect(Collectors.joining(", "));
  }
}
