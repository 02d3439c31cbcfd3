package org.lanescope.codeobject.names;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The parts of a symbol that later parts repeat by number. */
final class Substitutions {
  private static final String OF_CHAR = "<char, std::char_traits<char>";
  private static final Map<String, Node> STANDARD =
      Map.of(
          "a", new Names.Standard("allocator", "allocator", ""),
          "b", new Names.Standard("basic_string", "basic_string", ""),
          "s", new Names.Standard("string", "basic_string", OF_CHAR + ", std::allocator<char>>"),
          "i", new Names.Standard("istream", "basic_istream", OF_CHAR + ">"),
          "o", new Names.Standard("ostream", "basic_ostream", OF_CHAR + ">"),
          "d", new Names.Standard("iostream", "basic_iostream", OF_CHAR + ">"));

  private final Cursor in;
  private final List<Node> seen = new ArrayList<>();

  Substitutions(Cursor in) {
    this.in = in;
  }

  Node remember(Node node) {
    seen.add(node);
    return node;
  }

  boolean isNext() {
    return in.peek() == 'S' && in.peek(1) != 't';
  }

  Node read() {
    in.expect("S");
    if (in.isAtOneOf("absiod")) {
      return Objects.requireNonNull(STANDARD.get(in.take(1)));
    }
    int index = in.index(Character.MAX_RADIX);
    if (index >= seen.size()) {
      throw new Unreadable();
    }
    return seen.get(index);
  }
}
