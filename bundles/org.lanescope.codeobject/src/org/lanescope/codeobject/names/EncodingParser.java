package org.lanescope.codeobject.names;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads what a symbol stands for: a function, a variable, or a table that the compiler made. */
final class EncodingParser {
  private static final Map<String, String> OF_A_TYPE =
      Map.of(
          "TV",
          "vtable for %",
          "TT",
          "VTT for %",
          "TI",
          "typeinfo for %",
          "TS",
          "typeinfo name for %");
  private static final Map<String, String> OF_A_NAME =
      Map.of(
          "TW", "thread-local wrapper routine for %",
          "TH", "thread-local initialization routine for %",
          "GV", "guard variable for %");

  private final Demangler parsers;
  private final Cursor in;

  EncodingParser(Demangler parsers, Cursor in) {
    this.parsers = parsers;
    this.in = in;
  }

  Node encoding() {
    in.enter();
    TemplateParser.Scopes outer = parsers.templates.beginScopes();
    Node encoding = in.isAtOneOf("GT") ? special() : entity();
    parsers.templates.restore(outer);
    return in.leave(encoding);
  }

  /** The name, with the types after it left unread. */
  Node nameAlone() {
    return in.isAtOneOf("GT") ? special() : name(new NameParser.Traits());
  }

  private Node name(NameParser.Traits traits) {
    int unresolvedBefore = parsers.templates.forwardCount();
    Node name = parsers.names.name(traits);
    parsers.templates.resolveForwards(unresolvedBefore);
    return name;
  }

  private Node entity() {
    NameParser.Traits traits = new NameParser.Traits();
    Node name = name(traits);
    if (isAtEnd()) {
      return name;
    }
    Node qualifiers = new Names.Word(traits.qualifiers);
    if (in.accept("Ua9enable_ifI")) {
      qualifiers =
          Phrase.of(
              "% [enable_if:%]", qualifiers, new Names.Commas(parsers.templates.argumentsToEnd()));
    }
    Node result = traits.isTemplate && !traits.hasNoResult ? parsers.types.type() : null;
    List<Node> parameters = new ArrayList<>();
    if (!in.accept("v")) {
      do {
        Node type = parsers.types.type();
        parameters.add(
            traits.hasExplicitThis && parameters.isEmpty() ? Phrase.of("this %", type) : type);
      } while (!isAtEnd() && in.peek() != 'Q');
    }
    if (in.accept("Q")) {
      qualifiers = Phrase.of("% requires %", qualifiers, parsers.templates.constraint());
    }
    return new Names.Signature(result, name, parameters, qualifiers);
  }

  private boolean isAtEnd() {
    return in.isAtEnd() || in.isAtOneOf("E._");
  }

  private Node special() {
    if (in.isAt("Th") || in.isAt("Tv")) {
      in.expect("T");
      String kind = in.peek() == 'v' ? "virtual" : "non-virtual";
      skipCallOffset();
      return Phrase.of(kind + " thunk to %", encoding());
    }
    if (in.accept("GTt")) {
      return Phrase.of("transaction clone for %", encoding());
    }
    String code = in.take(2);
    String ofType = OF_A_TYPE.get(code);
    if (ofType != null) {
      return Phrase.of(ofType, parsers.types.type());
    }
    String ofName = OF_A_NAME.get(code);
    if (ofName != null) {
      return Phrase.of(ofName, parsers.names.name(null));
    }
    return switch (code) {
      case "TA" -> Phrase.of("template parameter object for %", parsers.templates.argument());
      case "Tc" -> covariantThunk();
      case "TC" -> constructionTable();
      case "GR" -> referenceTemporary();
      default -> throw new Unreadable();
    };
  }

  private Node covariantThunk() {
    skipCallOffset();
    skipCallOffset();
    return Phrase.of("covariant return thunk to %", encoding());
  }

  private Node constructionTable() {
    Node complete = parsers.types.type();
    in.signedDigits();
    in.expect("_");
    return Phrase.of("construction vtable for %-in-%", parsers.types.type(), complete);
  }

  private Node referenceTemporary() {
    Node name = parsers.names.name(null);
    if (!in.isAtEnd()) {
      in.index(Character.MAX_RADIX);
    }
    return Phrase.of("reference temporary for %", name);
  }

  private void skipCallOffset() {
    int numbers = in.accept("v") ? 2 : 1;
    in.expect(numbers == 1 ? "h" : "");
    for (int i = 0; i < numbers; i++) {
      in.signedDigits();
      in.expect("_");
    }
  }
}
