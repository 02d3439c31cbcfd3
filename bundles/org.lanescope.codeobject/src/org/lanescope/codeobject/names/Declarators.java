package org.lanescope.codeobject.names;

import java.util.List;

/** The nodes of types that are built on other types. */
final class Declarators {
  private Declarators() {}

  /** A type followed by words such as {@code const}. */
  record Qualified(Node type, String qualifiers) implements Node {
    @Override
    public void left(Spelling out) {
      out.left(type).add(qualifiers);
    }

    @Override
    public void right(Spelling out) {
      out.right(type);
    }

    @Override
    public Shape shape(Spelling out) {
      return out.shape(type);
    }
  }

  /** A pointer or a reference, as its sign says. */
  record Indirect(Node target, String sign) implements Node {
    @Override
    public void left(Spelling out) {
      Indirect type = collapsed(out);
      Shape shape = out.left(type.target).shape(type.target);
      out.add(shape == Shape.ARRAY ? " (" : shape == Shape.FUNCTION ? "(" : "").add(type.sign);
    }

    @Override
    public void right(Spelling out) {
      closeAround(collapsed(out).target, out);
    }

    @Override
    public Shape shape(Spelling out) {
      return out.shape(target) == Shape.PLAIN ? Shape.PLAIN : Shape.WRAPPED;
    }

    /** A reference to a reference is one reference, and an rvalue one only if both are. */
    private Indirect collapsed(Spelling out) {
      Indirect type = this;
      for (int i = 0; i < Demangler.MAX_DEPTH; i++) {
        if (!(type.isReference()
            && out.meant(type.target) instanceof Indirect inner
            && inner.isReference())) {
          return type;
        }
        type = new Indirect(inner.target, type.sign.equals("&") ? "&" : inner.sign);
      }
      throw new Unreadable();
    }

    private boolean isReference() {
      return !sign.equals("*");
    }
  }

  /** A pointer to a member of a class. */
  record MemberPointer(Node owner, Node member) implements Node {
    @Override
    public void left(Spelling out) {
      out.left(member).add(needsParentheses(member, out) ? "(" : " ").whole(owner).add("::*");
    }

    @Override
    public void right(Spelling out) {
      closeAround(member, out);
    }

    @Override
    public Shape shape(Spelling out) {
      return out.shape(member) == Shape.PLAIN ? Shape.PLAIN : Shape.WRAPPED;
    }
  }

  /** An array type. */
  record Array(Node element, Node length) implements Node {
    @Override
    public void left(Spelling out) {
      out.left(element);
    }

    @Override
    public void right(Spelling out) {
      out.add(out.endsWith(']') ? "[" : " [").whole(length).add("]").right(element);
    }

    @Override
    public Shape shape(Spelling out) {
      return Shape.ARRAY;
    }
  }

  /** A function type. */
  record FunctionType(Node result, List<Node> parameters, Node qualifiers) implements Node {
    @Override
    public void left(Spelling out) {
      out.left(result).add(" ");
    }

    @Override
    public void right(Spelling out) {
      out.enclosed("(", new Names.Commas(parameters), ")").right(result).whole(qualifiers);
    }

    @Override
    public Shape shape(Spelling out) {
      return Shape.FUNCTION;
    }
  }

  private static void closeAround(Node target, Spelling out) {
    out.add(needsParentheses(target, out) ? ")" : "").right(target);
  }

  private static boolean needsParentheses(Node target, Spelling out) {
    Node.Shape shape = out.shape(target);
    return shape == Node.Shape.ARRAY || shape == Node.Shape.FUNCTION;
  }
}
