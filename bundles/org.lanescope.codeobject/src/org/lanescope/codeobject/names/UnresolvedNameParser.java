package org.lanescope.codeobject.names;

/** Reads the names in expressions that depend on template parameters, such as {@code T::value}. */
final class UnresolvedNameParser {
  private final Demangler parsers;
  private final Cursor in;

  UnresolvedNameParser(Demangler parsers, Cursor in) {
    this.parsers = parsers;
    this.in = in;
  }

  boolean isNext() {
    return in.isAtDigit() || in.isAt("sr") || in.isAt("on") || in.isAt("dn");
  }

  Node name() {
    if (!in.accept("sr")) {
      return last();
    }
    boolean hasLevels = in.accept("N") || in.isAtDigit();
    Node scope = in.isAtDigit() ? simple() : withArguments(dependentType());
    while (hasLevels && !in.accept("E")) {
      scope = new Names.Scoped(scope, simple());
    }
    return new Names.Scoped(scope, last());
  }

  private Node last() {
    if (in.isAtDigit()) {
      return simple();
    }
    if (in.accept("dn")) {
      return Phrase.of("~%", in.isAtDigit() ? simple() : dependentType());
    }
    in.accept("on");
    return withArguments(parsers.names.operatorName(null));
  }

  private Node simple() {
    return withArguments(parsers.names.sourceName());
  }

  private Node withArguments(Node name) {
    return in.peek() == 'I' ? new Names.Adorned(name, parsers.templates.arguments(false)) : name;
  }

  private Node dependentType() {
    if (parsers.substitutions.isNext()) {
      return parsers.substitutions.read();
    }
    return switch (in.peek()) {
      case 'T' -> parsers.substitutions.remember(parsers.templates.parameter());
      case 'D' -> parsers.substitutions.remember(parsers.types.decltype());
      // GCC also puts the name of a class here.
      default -> parsers.types.type();
    };
  }
}
