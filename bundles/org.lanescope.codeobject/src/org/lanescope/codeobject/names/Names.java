package org.lanescope.codeobject.names;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The nodes of names. */
final class Names {
  static final Node NOTHING = new Word("");

  private Names() {}

  /** Text as it stands. */
  record Word(String text) implements Node {
    @Override
    public void left(Spelling out) {
      out.add(text);
    }

    @Override
    public String className() {
      return text;
    }
  }

  /** {@code scope::name}. */
  record Scoped(Node scope, Node name) implements Node {
    @Override
    public void left(Spelling out) {
      out.whole(scope).add("::").whole(name);
    }

    @Override
    public String className() {
      return name.className();
    }
  }

  /** A name and what follows it: template arguments, an ABI tag or a module. */
  record Adorned(Node name, Node suffix) implements Node {
    @Override
    public void left(Spelling out) {
      out.whole(name).whole(suffix);
    }

    @Override
    public String className() {
      return name.className();
    }
  }

  /** A class of {@code std} that has a code of its own, such as {@code Ss}. */
  record Standard(String brief, String className, String arguments) implements Node {
    @Override
    public void left(Spelling out) {
      out.add("std::").add(brief);
    }

    /** As the scope of its own constructor, it cannot go by a typedef. */
    Node inFull() {
      return new Adorned(new Scoped(new Word("std"), new Word(className)), new Word(arguments));
    }
  }

  /** Nodes with commas between them. */
  record Commas(List<Node> nodes) implements Node {
    @Override
    public void left(Spelling out) {
      out.list(nodes);
    }
  }

  /** A node in angle brackets. */
  record Angled(Node inside) implements Node {
    @Override
    public void left(Spelling out) {
      out.enclosed("<", inside, ">");
    }
  }

  /** A function with its types. */
  record Signature(@Nullable Node result, Node name, List<Node> parameters, Node qualifiers)
      implements Node {
    @Override
    public void left(Spelling out) {
      if (result != null) {
        out.left(result).add(out.shape(result) == Shape.PLAIN ? " " : "");
      }
      out.whole(name).enclosed("(", new Commas(parameters), ")");
      if (result != null) {
        out.right(result);
      }
      out.whole(qualifiers);
    }
  }
}
