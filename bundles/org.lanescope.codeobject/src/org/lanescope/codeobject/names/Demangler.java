package org.lanescope.codeobject.names;

import java.util.List;
import java.util.Optional;

/** Reads one symbol. It joins the parsers, which call each other as the grammar's rules do. */
public final class Demangler {
  /** The deepest nesting of types, names and expressions that is read. */
  public static final int MAX_DEPTH = 256;

  /** The most characters in a symbol, and in the name that it stands for. */
  public static final int MAX_LENGTH = 1 << 20;

  final Cursor in;
  final Substitutions substitutions;
  final EncodingParser encodings;
  final NameParser names;
  final TypeParser types;
  final TemplateParser templates;
  final ExpressionParser expressions;
  final LiteralParser literals;
  final UnresolvedNameParser unresolved;

  private Demangler(String symbol) {
    in = new Cursor(symbol);
    substitutions = new Substitutions(in);
    encodings = new EncodingParser(this, in);
    names = new NameParser(this, in);
    types = new TypeParser(this, in);
    templates = new TemplateParser(this, in);
    expressions = new ExpressionParser(this, in);
    literals = new LiteralParser(this, in);
    unresolved = new UnresolvedNameParser(this, in);
  }

  /** The name with its types; empty if the symbol is not mangled, or is past a limit. */
  public static Optional<String> signature(String symbol) {
    return read(symbol, true);
  }

  /** The qualified name alone; empty if the symbol is not mangled, or is past a limit. */
  public static Optional<String> name(String symbol) {
    return read(symbol, false);
  }

  /** The types of a function's parameters; none if the symbol does not give them. */
  public static List<String> parameterTypes(String symbol) {
    try {
      return of(symbol).encodings.encoding() instanceof Names.Signature function
          ? function.parameters().stream().map(Spelling::of).toList()
          : List.of();
    } catch (Unreadable e) {
      return List.of();
    }
  }

  private static Demangler of(String symbol) {
    if (!symbol.startsWith("_Z") || symbol.length() > MAX_LENGTH) {
      throw new Unreadable();
    }
    return new Demangler(symbol.substring(2));
  }

  private static Optional<String> read(String symbol, boolean withTypes) {

    try {
      Demangler demangler = of(symbol);
      return Optional.of(
          Spelling.of(withTypes ? demangler.whole() : demangler.encodings.nameAlone()));
    } catch (Unreadable e) {
      return Optional.empty();
    }
  }

  private Node whole() {
    Node encoding = encodings.encoding();
    if (in.isAtEnd()) {
      return encoding;
    }
    if (in.peek() != '.') {
      throw new Unreadable();
    }
    return Phrase.of("% (%)", encoding, new Names.Word(in.rest()));
  }
}
