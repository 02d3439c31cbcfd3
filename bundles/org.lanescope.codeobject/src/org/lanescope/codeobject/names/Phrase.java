package org.lanescope.codeobject.names;

import java.util.List;

/** Text with a node in place of each {@code %}. */
record Phrase(Precedence precedence, String pattern, List<Node> parts) implements Node {
  static Node of(String pattern, Node... parts) {
    return of(Precedence.PRIMARY, pattern, parts);
  }

  static Node of(Precedence precedence, String pattern, Node... parts) {
    return new Phrase(precedence, pattern, List.of(parts));
  }

  @Override
  public void left(Spelling out) {
    Spelling.Brackets outer = out.brackets();
    int brackets = 0;
    int next = 0;
    for (char character : pattern.toCharArray()) {
      if (character == '%') {
        out.setBrackets(brackets == 0 ? outer : outer.inParentheses());
        out.whole(parts.get(next++));
      } else {
        brackets += "([".indexOf(character) >= 0 ? 1 : ")]".indexOf(character) >= 0 ? -1 : 0;
        out.add(String.valueOf(character));
      }
    }
    out.setBrackets(outer);
  }

  /** An expression in a place that takes none looser than a given kind without parentheses. */
  record Operand(Node expression, Precedence loosest) implements Node {
    @Override
    public void left(Spelling out) {
      out.operand(expression, loosest);
    }
  }

  /** An expression with {@code >} in it, which could be taken for the end of template arguments. */
  record Greater(Node expression) implements Node {
    @Override
    public void left(Spelling out) {
      if (out.brackets() != Spelling.Brackets.OTHERS_IN_ANGLES) {
        out.enclosed("(", expression, ")");
      } else {
        out.whole(expression);
      }
    }

    @Override
    public Precedence precedence() {
      return expression.precedence();
    }
  }
}
