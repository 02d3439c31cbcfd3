package org.lanescope.console;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Variable;
import org.lanescope.debugger.expression.Evaluator;
import org.lanescope.debugger.expression.Variables;

/** The commands that list variables and show types. */
final class VariableCommands {
  private final Session session;

  VariableCommands(Session session) {
    this.session = session;
  }

  List<Command> commands() {
    return List.of(
        Command.of(
            "info locals",
            "Show the focused frame's local variables, in the focused lane.",
            () -> list(Variable.Kind.LOCAL, "No locals.")),
        Command.of(
            "info args",
            "Show the focused frame's arguments, in the focused lane.",
            () -> list(Variable.Kind.ARGUMENT, "No arguments.")),
        Command.of(
            "whatis EXPRESSION|TYPE",
            "Show the whole name of a type, or of an expression's type.",
            "whatis tile[0]",
            text -> type(session.evaluator().typeName(text))),
        Command.of(
            "ptype EXPRESSION|TYPE",
            "Show a type with its members and their offsets, or its enumerators.",
            "ptype *this",
            text -> type(session.evaluator().typeDefinition(text))));
  }

  private static Reply type(String type) {
    return new Fields().with("type", type).reply("type = " + type);
  }

  private Reply list(Variable.Kind kind, String ifNone) {
    Variables frame = Variables.full(new Evaluator(session.debugger(), session.focus()));
    List<Variable> variables =
        frame.ofFrame().stream().filter(each -> each.kind() == kind).toList();
    String shortfall = frame.shortfall().orElse(null);
    List<String> lines = new ArrayList<>(variables.stream().map(VariableCommands::line).toList());
    if (shortfall != null) {
      lines.add(
          "%s are unavailable: %s."
              .formatted(lines.isEmpty() ? "The variables" : "Others", shortfall));
    }
    return new Fields()
        .with("variables", fields(variables))
        .with("shortfall", shortfall)
        .reply(lines.isEmpty() ? ifNone : String.join("\n", lines));
  }

  private static String line(Variable variable) {
    return variable.name() + " = " + variable.text().describe(text -> text);
  }

  private static List<Map<String, @Nullable Object>> fields(List<Variable> variables) {
    return variables.stream()
        .map(
            each ->
                new Fields()
                    .with("name", each.name())
                    .with("type", each.type())
                    .withValue(each.text())
                    .toMap())
        .toList();
  }

  /** Adds a frame's variables to its JSON, and returns the lines that go below it in a stack. */
  static String below(Session session, int level, Fields frame) {
    Evaluator evaluator = new Evaluator(session.debugger(), session.focus().withFrame(level));
    List<Variable> variables = Variables.full(evaluator).ofFrame();
    frame.with("variables", fields(variables));
    return variables.stream().map(each -> "\n        " + line(each)).collect(Collectors.joining());
  }
}
