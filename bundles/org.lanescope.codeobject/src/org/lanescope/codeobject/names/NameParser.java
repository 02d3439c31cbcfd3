package org.lanescope.codeobject.names;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads names: nested, local, of operators, of constructors, and of lambdas. */
final class NameParser {
  private static final Node STD = new Names.Word("std");

  private final Demangler parsers;
  private final Cursor in;

  /** What the name of a function says about the types that follow it. */
  static final class Traits {
    boolean isTemplate;
    boolean hasNoResult;
    boolean hasExplicitThis;
    String qualifiers = "";
  }

  NameParser(Demangler parsers, Cursor in) {
    this.parsers = parsers;
    this.in = in;
  }

  /** Reads a name. With traits to fill in, it is the one that the encoding is about. */
  Node name(@Nullable Traits traits) {
    in.enter();
    return in.leave(
        in.accept("N") ? nested(traits) : in.accept("Z") ? local(traits) : unscoped(traits));
  }

  Node sourceName() {
    String name = in.identifier();
    return new Names.Word(name.startsWith("_GLOBAL__N") ? "(anonymous namespace)" : name);
  }

  Node operatorName(@Nullable Traits traits) {
    if (in.accept("cv")) {
      if (traits != null) {
        traits.hasNoResult = true;
      }
      return Phrase.of("operator %", parsers.templates.conversionType(traits != null));
    }
    if (in.accept("li")) {
      return Phrase.of("operator\"\" %", sourceName());
    }
    String code = in.take(2);
    if (code.charAt(0) == 'v' && Character.isDigit(code.charAt(1))) {
      return Phrase.of("operator %", sourceName());
    }
    return new Names.Word(Operator.of(code).functionName());
  }

  /** The template parameters and the parameters of a lambda, and the number after them. */
  Closure closure() {
    Node declarator = parsers.templates.lambdaDeclarator();
    String number = in.digits();
    in.expect("_");
    return new Closure(declarator, number);
  }

  /** The type of a lambda. */
  record Closure(Node declarator, String number) {}

  private Node unscoped(@Nullable Traits traits) {
    if (parsers.substitutions.isNext()) {
      return withArguments(parsers.substitutions.read(), traits);
    }
    Node name = unqualified(in.accept("St") ? STD : null, traits);
    return in.peek() == 'I' ? withArguments(parsers.substitutions.remember(name), traits) : name;
  }

  private Node withArguments(Node template, @Nullable Traits traits) {
    Node arguments = parsers.templates.arguments(traits != null);
    if (traits != null) {
      traits.isTemplate = true;
    }
    return new Names.Adorned(template, arguments);
  }

  private Node nested(@Nullable Traits traits) {
    Traits own = traits == null ? new Traits() : traits;
    own.hasExplicitThis = in.accept("H");
    own.qualifiers = in.qualifiers() + (in.accept("R") ? " &" : in.accept("O") ? " &&" : "");
    Node name =
        in.accept("St")
            ? STD
            : parsers.substitutions.isNext() ? parsers.substitutions.read() : null;
    for (int parts = 0; parts < Demangler.MAX_DEPTH; parts++) {
      own.isTemplate = false;
      name = extend(name, traits);
      in.accept("M");
      if (in.accept("E")) {
        return name;
      }
      parsers.substitutions.remember(name);
    }
    throw new Unreadable();
  }

  private Node extend(@Nullable Node prefix, @Nullable Traits traits) {
    if (prefix != null) {
      return in.peek() == 'I' ? withArguments(prefix, traits) : unqualified(prefix, traits);
    }
    if (in.peek() == 'T') {
      return parsers.templates.parameter();
    }
    return in.isAt("Dt") || in.isAt("DT") ? parsers.types.decltype() : unqualified(null, traits);
  }

  private Node local(@Nullable Traits traits) {
    Node function = parsers.encodings.encoding();
    in.expect("E");
    Node entity;
    if (in.accept("s")) {
      entity = new Names.Word("string literal");
    } else {
      if (in.accept("d")) {
        in.index(10);
      }
      entity = localEntity(traits);
    }
    skipDiscriminator();
    return new Names.Scoped(function, entity);
  }

  /** The arguments of a local function template stay in force, as its types mention them. */
  private Node localEntity(@Nullable Traits traits) {
    TemplateParser.Scopes outer = parsers.templates.beginScopes();
    Node entity = name(traits);
    if (traits == null) {
      parsers.templates.restore(outer);
    }
    return entity;
  }

  private void skipDiscriminator() {
    if (in.accept("__")) {
      in.index(10);
    } else if (in.peek() == '_' && Character.isDigit(in.peek(1))) {
      in.take(2);
    }
  }

  private Node unqualified(@Nullable Node scope, @Nullable Traits traits) {
    boolean isFriend = scope != null && in.accept("F");
    in.accept("L");
    if (scope == null) {
      return withTags(ordinary(traits));
    }
    if (in.isAtOneOf("CD") && !in.isAt("DC")) {
      Node owner = scope instanceof Names.Standard standard ? standard.inFull() : scope;
      return new Names.Scoped(owner, withTags(structor(owner, traits)));
    }
    Node name = withTags(ordinary(traits));
    return new Names.Scoped(scope, isFriend ? Phrase.of("friend %", name) : name);
  }

  private Node ordinary(@Nullable Traits traits) {
    if (in.isAtDigit()) {
      return sourceName();
    }
    if (in.accept("DC")) {
      List<Node> bindings = new ArrayList<>();
      do {
        bindings.add(sourceName());
      } while (!in.accept("E"));
      return Phrase.of("[%]", new Names.Commas(bindings));
    }
    return in.accept("U") ? unnamed(traits) : operatorName(traits);
  }

  private Node unnamed(@Nullable Traits traits) {
    if (traits != null) {
      parsers.templates.beginScopes();
    }
    if (in.accept("l")) {
      Closure closure = closure();
      return Phrase.of("'lambda" + closure.number() + "'%", closure.declarator());
    }
    in.expect("t");
    String number = in.digits();
    in.expect("_");
    return Phrase.of("'unnamed" + number + "'");
  }

  private Node structor(Node owner, @Nullable Traits traits) {
    boolean inherited = in.isAt("CI");
    String tilde = in.take(inherited ? 2 : 1).equals("D") ? "~" : "";
    if (!in.isAtOneOf("012345")) {
      throw new Unreadable();
    }
    in.take(1);
    if (inherited) {
      name(traits);
    }
    if (traits != null) {
      traits.hasNoResult = true;
    }
    return new Names.Word(tilde + owner.className());
  }

  private Node withTags(Node name) {
    StringBuilder tags = new StringBuilder();
    while (in.accept("B")) {
      tags.append("[abi:").append(in.identifier()).append(']');
    }
    return tags.isEmpty() ? name : new Names.Adorned(name, new Names.Word(tags.toString()));
  }
}
