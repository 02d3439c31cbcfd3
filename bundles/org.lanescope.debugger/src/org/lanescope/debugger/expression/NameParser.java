package org.lanescope.debugger.expression;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Parses qualified names and the names of types. */
final class NameParser {
  private static final Set<String> QUALIFIERS =
      Set.of("const", "volatile", "__restrict", "__restrict__", "struct", "class", "union", "enum");
  private static final Set<String> INTEGER_WORDS =
      Set.of("signed", "unsigned", "char", "short", "int", "long");

  /** What follows template arguments, and never a {@code >} that compares. */
  private static final Pattern AFTER_TEMPLATE =
      Pattern.compile("::|(?:const|[*&\\s])*+(?:[)>\\[]|\\(\\*\\)|$)");

  private static final Pattern POINTER_TO_ARRAY = Pattern.compile("\\(\\s*\\*\\s*\\)");

  private final Tokens tokens;

  NameParser(Tokens tokens) {
    this.tokens = tokens;
  }

  boolean atName() {
    return tokens.atWord() || tokens.peek().equals("::") || tokens.peek().matches("'.+'");
  }

  /** Whether the next word can start nothing but a type. */
  boolean atTypeKeyword() {
    String word = tokens.peek();
    return QUALIFIERS.contains(word)
        || INTEGER_WORDS.contains(word)
        || Set.of("void", "bool", "float", "double").contains(word);
  }

  /** A name such as {@code ns::Tile<4>::size}. A part may be in single quotes, as in GDB. */
  String name() {
    StringBuilder name = new StringBuilder(tokens.accept("::") ? "::" : "");
    name.append(part());
    while (tokens.accept("::")) {
      name.append("::").append(part());
    }
    return name.toString();
  }

  private String part() {
    if (!atName() || tokens.peek().equals("::")) {
      throw tokens.error("Expected a name");
    }
    String word = tokens.take();
    if (word.startsWith("'")) {
      return word.substring(1, word.length() - 1).replace("\\'", "'");
    }
    int before = tokens.position();
    Optional<String> arguments = tokens.takeAngleBrackets();
    if (arguments.isPresent() && tokens.ahead(AFTER_TEMPLATE)) {
      return word + arguments.get();
    }
    tokens.moveTo(before);
    return word;
  }

  TypeName type() {
    skipQualifiers();
    int at = tokens.position();
    String base = INTEGER_WORDS.contains(tokens.peek()) ? integerType() : name();
    List<TypeName.Derivation> derivations = new ArrayList<>();
    skipQualifiers();
    while (tokens.accept("*")) {
      derivations.add(new TypeName.Derivation.Pointer());
      skipQualifiers();
    }
    boolean pointsToArray = tokens.ahead(POINTER_TO_ARRAY);
    if (pointsToArray) {
      List.of("(", "*", ")").forEach(tokens::expect);
    }
    int firstArray = derivations.size();
    while (tokens.accept("[")) {
      if (!tokens.peek().matches("[1-9]\\d{0,8}")) {
        throw tokens.error("Expected the length of the array");
      }
      derivations.add(firstArray, new TypeName.Derivation.Array(Integer.parseInt(tokens.take())));
      tokens.expect("]");
    }
    if (pointsToArray) {
      derivations.add(new TypeName.Derivation.Pointer());
    } else if (tokens.accept("&")) {
      derivations.add(new TypeName.Derivation.Reference());
    }
    if (derivations.size() > Parser.MAX_NESTING) {
      throw tokens.error("More than " + Parser.MAX_NESTING + " levels of nesting");
    }
    return new TypeName(at, base, derivations);
  }

  /** C takes the words of an integer type in any order. */
  private String integerType() {
    Set<String> words = new HashSet<>();
    while (INTEGER_WORDS.contains(tokens.peek())) {
      words.add(tokens.take());
    }
    String size =
        Stream.of("char", "short", "long").filter(words::contains).findFirst().orElse("int");
    return (words.contains("unsigned") ? "unsigned " : "") + size;
  }

  private void skipQualifiers() {
    while (QUALIFIERS.contains(tokens.peek())) {
      tokens.take();
    }
  }
}
