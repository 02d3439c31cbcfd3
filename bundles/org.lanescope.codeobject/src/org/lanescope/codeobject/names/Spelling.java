package org.lanescope.codeobject.names;

import java.util.List;

/** The text of a name while it is written. Repeated parts can make it huge, so it has limits. */
final class Spelling {
  private static final int MAX_STEPS = 4 * Demangler.MAX_LENGTH;
  private static final int NO_PACK = -1;

  private final StringBuilder text = new StringBuilder();
  private int depth;
  private int steps;
  private Brackets brackets = Brackets.NONE;
  private int packSize = NO_PACK;
  private int packIndex;

  /** What the text being written stands in. */
  enum Brackets {
    NONE,
    ANGLES,
    /** Parentheses or square brackets, within template arguments. */
    OTHERS_IN_ANGLES;

    Brackets inParentheses() {
      return this == NONE ? NONE : OTHERS_IN_ANGLES;
    }
  }

  static String of(Node node) {
    return new Spelling().whole(node).text.toString();
  }

  Spelling add(String more) {
    if (text.length() + more.length() > Demangler.MAX_LENGTH) {
      throw new Unreadable();
    }
    text.append(more);
    return this;
  }

  Spelling whole(Node node) {
    return left(node).right(node);
  }

  Spelling left(Node node) {
    enter();
    node.left(this);
    depth--;
    return this;
  }

  Spelling right(Node node) {
    enter();
    node.right(this);
    depth--;
    return this;
  }

  Node.Shape shape(Node node) {
    enter();
    Node.Shape shape = node.shape(this);
    depth--;
    return shape;
  }

  Node meant(Node node) {
    enter();
    Node meant = node.meant(this);
    depth--;
    return meant;
  }

  /** Writes an expression, in parentheses if it binds more loosely than its place allows. */
  Spelling operand(Node node, Precedence loosest) {
    return node.precedence().compareTo(loosest) > 0 ? enclosed("(", node, ")") : whole(node);
  }

  Spelling enclosed(String open, Node node, String close) {
    Brackets outer = brackets;
    brackets = open.equals("<") ? Brackets.ANGLES : outer.inParentheses();
    add(open).whole(node).add(close);
    brackets = outer;
    return this;
  }

  Brackets brackets() {
    return brackets;
  }

  void setBrackets(Brackets now) {
    brackets = now;
  }

  /** Writes nodes with commas between them. An empty pack leaves no comma behind. */
  void list(List<Node> nodes) {
    int start = text.length();
    for (Node node : nodes) {
      int beforeComma = text.length();
      int afterComma = add(beforeComma == start ? "" : ", ").text.length();
      if (operand(node, Precedence.ASSIGNMENT).text.length() == afterComma) {
        text.setLength(beforeComma);
      }
    }
  }

  /** Writes a pattern once for each element of the pack that it mentions. */
  void expand(Node pattern) {
    int outerSize = packSize;
    int outerIndex = packIndex;
    int start = text.length();
    packSize = NO_PACK;
    packIndex = 0;
    whole(pattern);
    if (packSize == NO_PACK) {
      add("...");
    } else if (packSize == 0) {
      text.setLength(start);
    }
    for (packIndex = 1; packIndex < packSize; packIndex++) {
      add(", ").whole(pattern);
    }
    packSize = outerSize;
    packIndex = outerIndex;
  }

  /** The element of a pack whose turn it is. The first pack met sets the number of turns. */
  Node current(List<Node> pack) {
    if (packSize == NO_PACK) {
      packSize = pack.size();
      packIndex = 0;
    }
    return packIndex < pack.size() ? pack.get(packIndex) : Names.NOTHING;
  }

  boolean endsWith(char last) {
    return !text.isEmpty() && text.charAt(text.length() - 1) == last;
  }

  private void enter() {
    if (++depth > 4 * Demangler.MAX_DEPTH || ++steps > MAX_STEPS) {
      throw new Unreadable();
    }
  }
}
