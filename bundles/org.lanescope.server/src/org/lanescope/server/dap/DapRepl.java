package org.lanescope.server.dap;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.lsp4j.debug.CompletionItem;
import org.eclipse.lsp4j.debug.CompletionsArguments;
import org.eclipse.lsp4j.debug.CompletionsResponse;
import org.lanescope.console.Console;
import org.lanescope.core.Completions;
import org.lanescope.debugger.expression.Evaluator;

/** The editor's console, in which both commands and expressions are typed. */
record DapRepl(Console console, Evaluator evaluator) {
  private static final Pattern FIRST_WORD = Pattern.compile("\\s*([a-z]\\w*+)(?!#)");

  /** A line that starts with a word is a command, unless that word is the name of a value. */
  boolean isCommand(String line) {
    Matcher first = FIRST_WORD.matcher(line);
    if (!first.lookingAt() || evaluator.understands(line)) {
      return false;
    }
    return console.knows(line) || !evaluator.understands(first.group(1));
  }

  /**
   * @param firstColumn what the client counts columns from
   */
  CompletionsResponse complete(CompletionsArguments arguments, int firstColumn) {
    String line =
        arguments
            .getText()
            .lines()
            .skip(Math.max(0, Objects.requireNonNullElse(arguments.getLine(), 1) - 1))
            .findFirst()
            .orElse("");
    String typed =
        line.substring(0, Math.clamp(arguments.getColumn() - firstColumn, 0, line.length()));
    Completions commands = console.complete(typed);
    boolean inArgument = typed.strip().contains(" ") || typed.endsWith(" ");
    Stream<Completions> found =
        inArgument && isCommand(typed)
            ? Stream.of(commands)
            : Stream.of(commands, evaluator.complete(typed));
    CompletionsResponse response = new CompletionsResponse();
    response.setTargets(
        found
            .flatMap(
                each ->
                    each.candidates().stream()
                        .map(name -> item(name, typed.length() - each.start())))
            .distinct()
            .toArray(CompletionItem[]::new));
    return response;
  }

  /** Without a start, clients replace that many characters before the cursor. */
  private static CompletionItem item(String name, int replaced) {
    CompletionItem item = new CompletionItem();
    item.setLabel(name);
    item.setLength(replaced);
    return item;
  }
}
