package org.lanescope.console;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lanescope.core.Completions;
import org.lanescope.core.LanescopeException;

/** Completes the word with which a line ends: a word of a command, or a name in its expression. */
record Completion(Session session, CommandTable table) {
  private static final Pattern APPLY =
      Pattern.compile("(?:\\s*(?:lane|wave|thread)\\s+apply\\s+(?:all\\s|[\\d, -]+\\s)\\s*)++");
  private static final Pattern TAKES_EXPRESSION = Pattern.compile("EXPRESSION|ADDRESS|CONDITION");

  Completions of(String line) {
    Matcher apply = APPLY.matcher(line);
    int offset = apply.lookingAt() ? apply.end() : 0;
    String rest = line.substring(offset);
    Completions found = ofCommand(rest);
    if (found.candidates().isEmpty() && takesExpression(rest)) {
      found = session.evaluator().complete(rest);
    }
    return new Completions(offset + found.start(), found.candidates());
  }

  private Completions ofCommand(String line) {
    int start = line.lastIndexOf(' ') + 1;
    String before =
        line.substring(0, start).stripLeading().replaceAll(" +", " ").replaceFirst("^help ", "");
    String typed = before + line.substring(start);
    return new Completions(
        start,
        table.all().stream()
            .map(Command::name)
            .filter(name -> name.startsWith(typed))
            .map(name -> name.substring(before.length()).split(" ", 2)[0])
            .distinct()
            .sorted()
            .toList());
  }

  private boolean takesExpression(String line) {
    try {
      Command command = table.find(line).command();
      return line.stripLeading().contains(" ")
          && (TAKES_EXPRESSION.matcher(command.parameters()).find() || line.contains(" if "));
    } catch (LanescopeException _) {
      return false;
    }
  }
}
