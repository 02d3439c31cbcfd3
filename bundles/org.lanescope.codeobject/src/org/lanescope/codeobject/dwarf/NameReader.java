package org.lanescope.codeobject.dwarf;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.binary.FormatException;

/** Builds the qualified names of entries. */
final class NameReader {
  private static final int MAX_STEPS = 256;
  private static final QualifiedName GLOBAL = new QualifiedName(List.of());

  private final DieIndex index;
  private final Map<Die, QualifiedName> known = new HashMap<>();

  NameReader(DieIndex index) {
    this.index = index;
  }

  QualifiedName name(Die entry) {
    return name(entry, 0);
  }

  private QualifiedName name(@Nullable Die entry, int steps) {
    if (entry == null) {
      return GLOBAL;
    }
    if (steps > MAX_STEPS) {
      throw new FormatException("a name nests deeper than the limit of " + MAX_STEPS);
    }
    QualifiedName name = known.get(entry);
    if (name == null) {
      name = build(entry, steps + 1);
      known.put(entry, name);
    }
    return name;
  }

  private QualifiedName build(Die entry, int steps) {
    // Only the declaration stands in the namespace or class that qualifies the name.
    Optional<Die> declaration =
        index
            .follow(entry, Attribute.ABSTRACT_ORIGIN)
            .or(() -> index.follow(entry, Attribute.SPECIFICATION));
    if (declaration.isPresent()) {
      return name(declaration.get(), steps);
    }
    QualifiedName outer = name(entry.parent(), steps);
    return switch (entry.tag()) {
      case NAMESPACE -> outer.child(ownName(entry, QualifiedName.ANONYMOUS_NAMESPACE));
      case CLASS, STRUCTURE, UNION -> outer.child(ownName(entry, "(anonymous class)"));
      case SUBPROGRAM, INLINED_SUBROUTINE -> outer.child(ownName(entry, "(anonymous function)"));
      case OTHER -> outer;
    };
  }

  private static String ownName(Die entry, String anonymous) {
    return entry
        .text(Attribute.NAME)
        .or(() -> entry.text(Attribute.LINKAGE_NAME))
        .orElse(anonymous);
  }
}
