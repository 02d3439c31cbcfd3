package org.lanescope.console;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Reading;
import org.lanescope.debugger.expression.Evaluator;
import org.lanescope.debugger.expression.Format;

/** The expressions that are shown again at every stop. */
final class Displays {
  private final Session session;
  private final Map<Integer, String> arguments = new TreeMap<>();
  private int last;

  Displays(Session session) {
    this.session = session;
  }

  List<Command> commands() {
    return List.of(
        Command.of(
            "display[/FORMAT] [EXPRESSION]",
            "Print an expression now and at every stop where it has a meaning; alone, print them"
                + " all.",
            "display/x flags",
            this::add),
        Command.of(
            "undisplay [NUMBER]",
            "Stop displaying one expression, or all.",
            "undisplay 1",
            this::remove));
  }

  private Reply add(String text) {
    if (text.isEmpty()) {
      return appendTo(Reply.NOTHING, arguments);
    }
    if (Evaluator.assigns(Formatted.parse(text).expression())) {
      throw new LanescopeException("A display cannot assign. To compare, write \"==\".");
    }
    if (session.focusIfAny().isPresent()) {
      read(text);
    }
    arguments.put(++last, text);
    return appendTo(Reply.NOTHING, Map.of(last, text));
  }

  private Reply remove(String text) {
    if (text.isEmpty()) {
      arguments.clear();
    } else if (arguments.remove(Arguments.number(text, "a display's number")) == null) {
      throw new LanescopeException("There is no display " + text + ".");
    }
    return Reply.NOTHING;
  }

  /** The answer to a command that ran the program, followed by the displays. */
  Reply after(Reply stop) {
    boolean stopped = session.focusIfAny().isPresent() && !session.debugger().isRunning();
    return stopped && !arguments.isEmpty() ? appendTo(stop, arguments) : stop;
  }

  private Reply appendTo(Reply reply, Map<Integer, String> chosen) {
    StringBuilder text = new StringBuilder(reply.text());
    List<Map<String, @Nullable Object>> shown = new ArrayList<>();
    chosen.forEach(
        (number, argument) ->
            readIfInScope(argument)
                .ifPresent(
                    value -> {
                      text.append(
                          "\n%d: %s = %s"
                              .formatted(number, argument, value.describe(known -> known)));
                      shown.add(
                          new Fields()
                              .with("number", number)
                              .with("expression", Formatted.parse(argument).expression())
                              .withValue(value)
                              .toMap());
                    }));
    Fields fields = new Fields();
    reply.fields().forEach(fields::with);
    return fields.with("displays", shown).reply(text.toString().strip());
  }

  private Optional<Reading<String>> readIfInScope(String argument) {
    if (session.focusIfAny().isEmpty()
        || !session.evaluator().understands(Formatted.parse(argument).expression())) {
      return Optional.empty();
    }
    try {
      return Optional.of(read(argument));
    } catch (LanescopeException e) {
      return Optional.of(Reading.unavailable(e.getMessage().lines().findFirst().orElse("")));
    }
  }

  private Reading<String> read(String argument) {
    Formatted request = Formatted.parse(argument);
    return session.evaluator().read(request.expression(), request.formatOr(Format.NATURAL));
  }
}
