package org.lanescope.codeobject.names;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The nodes of template parameters. */
final class Parameters {
  private Parameters() {}

  /** A node that is written as another, which is known only then. */
  interface StandIn extends Node {
    Node target(Spelling out);

    @Override
    default Node meant(Spelling out) {
      return out.meant(target(out));
    }

    @Override
    default void left(Spelling out) {
      out.left(target(out));
    }

    @Override
    default void right(Spelling out) {
      out.right(target(out));
    }

    @Override
    default Shape shape(Spelling out) {
      return out.shape(target(out));
    }
  }

  /** A mention of a parameter pack. */
  record Pack(List<Node> elements) implements StandIn {
    @Override
    public Node target(Spelling out) {
      return out.current(elements);
    }
  }

  /** {@code pattern...} */
  record Expansion(Node pattern) implements Node {
    @Override
    public void left(Spelling out) {
      out.expand(pattern);
    }
  }

  /** A parameter that a conversion operator's name mentions before its argument is given. */
  static final class Forward implements StandIn {
    private final int index;
    private @Nullable Node argument;

    Forward(int index) {
      this.index = index;
    }

    void resolve(List<Node> arguments) {
      argument = index < arguments.size() ? arguments.get(index) : null;
    }

    @Override
    public Node target(Spelling out) {
      if (argument == null) {
        throw new Unreadable();
      }
      return argument;
    }
  }

  /** The declaration of a lambda's template parameter, such as {@code typename ...$T}. */
  record Declaration(Node kind, String dots, Node name) implements Node {
    @Override
    public void left(Spelling out) {
      out.left(kind)
          .add(out.shape(kind) == Shape.PLAIN ? " " : "")
          .add(dots)
          .whole(name)
          .right(kind);
    }
  }
}
