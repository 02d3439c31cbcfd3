package org.lanescope.codeobject.names;

import java.util.ArrayList;
import java.util.List;

/** Reads the expressions in template arguments, {@code decltype} and constraints. */
final class ExpressionParser {
  private final Demangler parsers;
  private final Cursor in;

  ExpressionParser(Demangler parsers, Cursor in) {
    this.parsers = parsers;
    this.in = in;
  }

  Node expression() {
    in.enter();
    return in.leave(read());
  }

  Node listToEnd() {
    return listUntil("E");
  }

  private Node listUntil(String end) {
    List<Node> expressions = new ArrayList<>();
    while (!in.accept(end)) {
      expressions.add(expression());
    }
    return new Names.Commas(expressions);
  }

  private Node read() {
    if (parsers.unresolved.isNext()) {
      return parsers.unresolved.name();
    }
    if (in.isAt("fp") || (in.isAt("fL") && Character.isDigit(in.peek(2)))) {
      return functionParameter();
    }
    if (in.accept("u")) {
      return Phrase.of(
          Precedence.POSTFIX,
          "%(%)",
          parsers.names.sourceName(),
          new Names.Commas(parsers.templates.argumentsToEnd()));
    }
    return switch (in.peek()) {
      case 'L' -> parsers.literals.literal();
      case 'T' -> parsers.templates.parameter();
      default -> coded(in.take(2));
    };
  }

  private Node coded(String code) {
    return switch (code) {
      case "gs" -> global(expression());
      case "cl" -> Phrase.of(Precedence.POSTFIX, "%(%)", expression(), listToEnd());
      case "cp" -> Phrase.of(Precedence.POSTFIX, "(%)(%)", expression(), listToEnd());
      case "ix" -> Phrase.of(Precedence.POSTFIX, "%[%]", operand(Precedence.PRIMARY), expression());
      case "cv" ->
          Phrase.of(
              Precedence.CAST,
              "(%)(%)",
              parsers.templates.conversionType(false),
              in.accept("_") ? listToEnd() : expression());
      case "qu" ->
          Phrase.of(
              Precedence.CONDITIONAL,
              "% ? % : %",
              operand(Precedence.OR),
              expression(),
              operand(Precedence.ASSIGNMENT));
      case "il" -> Phrase.of("{%}", listToEnd());
      case "tl" -> Phrase.of("%{%}", parsers.types.type(), listToEnd());
      case "di" -> designated(Phrase.of(".%", parsers.names.sourceName()));
      case "dx" -> designated(Phrase.of("[%]", expression()));
      case "dX" -> designated(Phrase.of("[% ... %]", expression(), expression()));
      case "sp" -> new Parameters.Expansion(expression());
      case "sZ" ->
          in.peek() == 'T'
              ? Phrase.of("sizeof...(%)", new Parameters.Expansion(expression()))
              : Phrase.of("sizeof... (%)", expression());
      case "sP" -> Phrase.of("sizeof... (%)", new Names.Commas(parsers.templates.argumentsToEnd()));
      case "fl", "fr", "fL", "fR" -> fold(code.charAt(1));
      case "tw" -> Phrase.of("throw %", expression());
      case "tr" -> new Names.Word("throw");
      case "nw", "na" -> allocation(Operator.of(code));
      case "dl", "da" -> Phrase.of(Precedence.UNARY, Operator.of(code).sign() + " %", expression());
      case "so" -> subobject();
      case "mc" -> memberConversion();
      case "rq" -> Phrase.of("requires {% }", requirements());
      case "rQ" -> Phrase.of("requires (%) {% }", requiresParameters(), requirements());
      default -> applied(Operator.of(code));
    };
  }

  private Node applied(Operator operator) {
    Precedence own = operator.precedence();
    Node sign = new Names.Word(operator.sign());
    return switch (operator.kind()) {
      case PREFIX -> Phrase.of(own, "%%", sign, operand(own.tighter()));
      case STEP ->
          in.accept("_")
              ? Phrase.of(own, "%%", sign, operand(own.tighter()))
              : Phrase.of(own, "%%", operand(own), sign);
      case MEMBER -> Phrase.of(own, "%%%", operand(own), sign, operand(own.tighter()));
      case BINARY -> binary(operator, sign);
      case NAMED_CAST ->
          Phrase.of(own, "%%(%)", sign, new Names.Angled(parsers.types.type()), expression());
      case OF_TYPE -> Phrase.of(own, "% (%)", sign, parsers.types.type());
      case OF_EXPRESSION -> Phrase.of(own, "% (%)", sign, expression());
      case OTHER -> throw new Unreadable();
    };
  }

  private Node binary(Operator operator, Node sign) {
    Precedence own = operator.precedence();
    Node whole =
        switch (own) {
          case ASSIGNMENT -> Phrase.of(own, "% % %", operand(Precedence.AND), sign, operand(own));
          case COMMA -> Phrase.of(own, "%, %", operand(own), operand(own.tighter()));
          default -> Phrase.of(own, "% % %", operand(own), sign, operand(own.tighter()));
        };
    return operator.sign().equals(">") || operator.sign().equals(">>")
        ? new Phrase.Greater(whole)
        : whole;
  }

  private Node operand(Precedence loosest) {
    return new Phrase.Operand(expression(), loosest);
  }

  private static Node global(Node expression) {
    return Phrase.of(expression.precedence(), "::%", expression);
  }

  private Node designated(Node designator) {
    boolean continues = in.peek() == 'd' && "ixX".indexOf(in.peek(1)) >= 0;
    return Phrase.of(continues ? "%%" : "% = %", designator, expression());
  }

  private Node functionParameter() {
    if (in.accept("fpT")) {
      return new Names.Word("this");
    }
    if (in.take(2).equals("fL")) {
      in.digits();
      in.expect("p");
    }
    in.qualifiers();
    String number = in.digits();
    in.expect("_");
    return new Names.Word("fp" + number);
  }

  private Node fold(char form) {
    Node sign = new Names.Word(Operator.of(in.take(2)).sign());
    return switch (form) {
      case 'l' -> Phrase.of("(... % (%))", sign, foldedPack());
      case 'r' -> Phrase.of("((%) % ...)", foldedPack(), sign);
      case 'L' -> Phrase.of("(% % ... % (%))", operand(Precedence.CAST), sign, sign, foldedPack());
      default -> Phrase.of("((%) % ... % %)", foldedPack(), sign, sign, operand(Precedence.CAST));
    };
  }

  private Node foldedPack() {
    return new Parameters.Expansion(expression());
  }

  private Node allocation(Operator operator) {
    Node place = in.accept("_") ? Names.NOTHING : Phrase.of("(%)", listUntil("_"));
    Node type = parsers.types.type();
    Node arguments = Names.NOTHING;
    if (in.accept("pi") && !in.isAt("E")) {
      arguments = Phrase.of("(%)", listToEnd());
    } else if (in.isAt("il")) {
      arguments = expression();
    } else {
      in.expect("E");
    }
    return Phrase.of(Precedence.UNARY, operator.sign() + "% %%", place, type, arguments);
  }

  private Node subobject() {
    Node type = parsers.types.type();
    Node object = expression();
    String offset = in.isAtDigit() || in.peek() == 'n' ? in.signedDigits() : "0";
    in.takeAll("_0123456789p");
    in.expect("E");
    return Phrase.of("%.<% at offset " + offset + ">", object, type);
  }

  private Node memberConversion() {
    Node conversion = Phrase.of(Precedence.UNARY, "(%)(%)", parsers.types.type(), expression());
    in.takeAll("n0123456789");
    in.expect("E");
    return conversion;
  }

  private Node requiresParameters() {
    List<Node> types = new ArrayList<>();
    while (!in.accept("_")) {
      types.add(parsers.types.type());
    }
    return new Names.Commas(types);
  }

  private Node requirements() {
    List<Node> requirements = new ArrayList<>();
    do {
      requirements.add(requirement());
    } while (!in.accept("E"));
    return new Phrase(Precedence.PRIMARY, " %;".repeat(requirements.size()), requirements);
  }

  private Node requirement() {
    if (in.accept("T")) {
      return Phrase.of("typename %", parsers.types.type());
    }
    if (in.accept("Q")) {
      return Phrase.of("requires %", expression());
    }
    in.expect("X");
    Node expression = expression();
    String noexcept = in.accept("N") ? " noexcept" : "";
    if (in.accept("R")) {
      return Phrase.of("{%}" + noexcept + " -> %", expression, parsers.names.name(null));
    }
    return noexcept.isEmpty() ? expression : Phrase.of("{%} noexcept", expression);
  }
}
