package org.lanescope.codeobject.names;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads template arguments and parameters, and knows which argument a parameter stands for. */
final class TemplateParser {
  private static final int NO_LAMBDA = -1;

  private final Demangler parsers;
  private final Cursor in;
  private final List<Parameters.Forward> forwards = new ArrayList<>();
  private Scopes scopes = new Scopes(new ArrayList<>());
  private Map<String, Integer> inventedNames = new HashMap<>();
  private int lambdaLevel = NO_LAMBDA;
  private boolean inConstraint;
  private boolean mayLookForward;
  private boolean argumentsAreTheOperators;

  /** The lists of arguments in force, outermost first. */
  record Scopes(List<List<Node>> levels) {}

  TemplateParser(Demangler parsers, Cursor in) {
    this.parsers = parsers;
    this.in = in;
  }

  /** Starts with no arguments in force, and returns those that were. */
  Scopes beginScopes() {
    Scopes outer = scopes;
    scopes = new Scopes(new ArrayList<>());
    return outer;
  }

  void restore(Scopes outer) {
    scopes = outer;
  }

  int forwardCount() {
    return forwards.size();
  }

  void resolveForwards(int first) {
    while (forwards.size() > first) {
      forwards
          .removeLast()
          .resolve(scopes.levels().isEmpty() ? List.of() : scopes.levels().getFirst());
    }
  }

  /** Whether arguments follow that belong to the type just read. */
  boolean areArgumentsNext() {
    return in.peek() == 'I' && !argumentsAreTheOperators;
  }

  /** The type in a conversion operator's name, or in a cast. */
  Node conversionType(boolean precedesItsArguments) {
    boolean forward = mayLookForward;
    boolean operators = argumentsAreTheOperators;
    mayLookForward |= precedesItsArguments;
    argumentsAreTheOperators = true;
    Node type = parsers.types.type();
    mayLookForward = forward;
    argumentsAreTheOperators = operators;
    return type;
  }

  /**
   * Reads a list of arguments.
   *
   * @param binding whether parameters stand for these from now on
   */
  Node arguments(boolean binding) {
    in.expect("I");
    List<Node> bound = new ArrayList<>();
    if (binding) {
      beginScopes();
      scopes.levels().add(bound);
    }
    boolean operators = argumentsAreTheOperators;
    argumentsAreTheOperators = false;
    List<Node> arguments = new ArrayList<>();
    while (!in.accept("E")) {
      if (in.accept("Q")) {
        constraint();
        continue;
      }
      Node argument = argument();
      arguments.add(argument);
      bound.add(
          argument instanceof Names.Commas pack ? new Parameters.Pack(pack.nodes()) : argument);
    }
    argumentsAreTheOperators = operators;
    return new Names.Angled(new Names.Commas(arguments));
  }

  List<Node> argumentsToEnd() {
    List<Node> arguments = new ArrayList<>();
    while (!in.accept("E")) {
      arguments.add(argument());
    }
    return arguments;
  }

  Node argument() {
    in.enter();
    if (isAtDeclaration()) {
      declaration(new ArrayList<>());
    }
    if (in.accept("X")) {
      Node expression = parsers.expressions.expression();
      in.expect("E");
      return in.leave(expression);
    }
    if (in.accept("J")) {
      return in.leave(new Names.Commas(argumentsToEnd()));
    }
    return in.leave(in.peek() == 'L' ? parsers.literals.literal() : parsers.types.type());
  }

  Node parameter() {
    in.expect("T");
    int level = in.accept("L") ? in.index(10) : 0;
    int index = in.index(10);
    if (inConstraint) {
      // A constraint counts the parameters of enclosing templates too, which the symbol lacks.
      return new Names.Word(
          "T" + (level == 0 ? "" : "L" + (level - 1) + "_") + (index == 0 ? "" : index - 1));
    }
    if (mayLookForward && level == 0) {
      forwards.add(new Parameters.Forward(index));
      return forwards.getLast();
    }
    List<List<Node>> levels = scopes.levels();
    if (level < levels.size() && index < levels.get(level).size()) {
      return levels.get(level).get(index);
    }
    if (level != lambdaLevel) {
      throw new Unreadable();
    }
    return new Names.Word("auto");
  }

  Node constraint() {
    boolean outer = inConstraint;
    inConstraint = true;
    Node constraint = parsers.expressions.expression();
    inConstraint = outer;
    return constraint;
  }

  /** A lambda's template parameters, parameters and constraints, up to their {@code E}. */
  Node lambdaDeclarator() {
    int outerLevel = lambdaLevel;
    Map<String, Integer> outerNames = inventedNames;
    List<List<Node>> levels = scopes.levels();
    lambdaLevel = levels.size();
    inventedNames = new HashMap<>();
    List<Node> own = new ArrayList<>();
    levels.add(own);
    Node head = lambdaHead(own);
    if (own.isEmpty()) {
      levels.removeLast();
    }
    List<Node> parameters = new ArrayList<>();
    while (!in.isAtOneOf("EQ")) {
      if (!in.accept("v")) {
        parameters.add(parsers.types.type());
      }
    }
    Node tail = in.accept("Q") ? Phrase.of(" requires %", constraint()) : Names.NOTHING;
    in.expect("E");
    levels.subList(lambdaLevel, levels.size()).clear();
    lambdaLevel = outerLevel;
    inventedNames = outerNames;
    return Phrase.of("%(%)%", head, new Names.Commas(parameters), tail);
  }

  private Node lambdaHead(List<Node> own) {
    List<Node> declarations = new ArrayList<>();
    while (isAtDeclaration()) {
      declarations.add(declaration(own));
    }
    Node head =
        declarations.isEmpty() ? Names.NOTHING : new Names.Angled(new Names.Commas(declarations));
    return in.accept("Q") ? Phrase.of("% requires % ", head, constraint()) : head;
  }

  private boolean isAtDeclaration() {
    return in.peek() == 'T' && "yptnk".indexOf(in.peek(1)) >= 0;
  }

  private Node declaration(List<Node> level) {
    in.enter();
    String dots = in.accept("Tp") ? "..." : "";
    String code = in.take(2);
    Node name = invent(code.equals("Tn") ? "$N" : code.equals("Tt") ? "$TT" : "$T");
    level.add(name);
    Node kind =
        switch (code) {
          case "Ty" -> new Names.Word("typename");
          case "Tk" -> concept();
          case "Tn" -> parsers.types.type();
          case "Tt" -> templateKind();
          default -> throw new Unreadable();
        };
    return in.leave(new Parameters.Declaration(kind, dots, name));
  }

  private Node concept() {
    boolean outer = inConstraint;
    inConstraint = true;
    Node concept = parsers.names.name(null);
    inConstraint = outer;
    return concept;
  }

  private Node templateKind() {
    List<List<Node>> levels = scopes.levels();
    List<Node> own = new ArrayList<>();
    List<Node> declarations = new ArrayList<>();
    levels.add(own);
    while (!in.accept("E")) {
      if (in.accept("Q")) {
        constraint();
      } else {
        declarations.add(declaration(own));
      }
    }
    levels.removeLast();
    return Phrase.of("template% typename", new Names.Angled(new Names.Commas(declarations)));
  }

  /** A symbol does not hold the names of parameters, so they are numbered. */
  private Node invent(String stem) {
    int earlier = inventedNames.getOrDefault(stem, 0);
    inventedNames.put(stem, earlier + 1);
    return new Names.Word(earlier == 0 ? stem : stem + (earlier - 1));
  }
}
