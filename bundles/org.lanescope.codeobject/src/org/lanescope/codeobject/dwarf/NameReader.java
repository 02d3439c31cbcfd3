package org.lanescope.codeobject.dwarf;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.binary.FormatException;
import org.lanescope.core.SourceLine;

/** Builds the qualified names of entries. */
final class NameReader {
  private static final int MAX_STEPS = 256;
  private static final QualifiedName GLOBAL = new QualifiedName(List.of());
  private static final Pattern LAMBDA_FOLDER = Pattern.compile("(?<=\\(lambda at )[^:]{0,4096}/");

  private final Map<Die, QualifiedName> known = new HashMap<>();

  synchronized QualifiedName name(Die entry) {
    return name(entry, 0);
  }

  /** Whether it is the type of a lambda. */
  static boolean isClosure(Die type) {
    return type.tag() == DieTag.CLASS
        && !type.has(Attribute.NAME)
        && type.children(DieTag.SUBPROGRAM).stream()
            .anyMatch(method -> method.name().startsWith("operator()"));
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
      // Only the declaration stands in the namespace or class that qualifies the name.
      Die declaration = entry.origins().getLast();
      QualifiedName outer = name(declaration.parent(), steps + 1);
      String own = ownName(declaration);
      name = own.isEmpty() ? outer : outer.child(own);
      known.put(entry, name);
    }
    return name;
  }

  /** The last component of a declaration's name; empty if it adds none. */
  static String ownName(Die declaration) {
    DieTag tag = declaration.tag();
    if (declaration.number() == 0 || tag == DieTag.BLOCK) {
      return "";
    }
    String name = declaration.text(Attribute.NAME).orElseGet(() -> anonymous(declaration));
    return name.contains("(lambda at ") ? LAMBDA_FOLDER.matcher(name).replaceAll("") : name;
  }

  private static String anonymous(Die entry) {
    return switch (entry.tag()) {
      case NAMESPACE -> QualifiedName.ANONYMOUS_NAMESPACE;
      case CLASS -> isClosure(entry) ? lambda(entry) : "(anonymous class)";
      case STRUCTURE -> "(anonymous struct)";
      case UNION -> "(anonymous union)";
      case ENUMERATION -> "(anonymous enum)";
      case SUBPROGRAM, INLINED_SUBROUTINE ->
          entry.text(Attribute.LINKAGE_NAME).orElse("(anonymous function)");
      default -> "";
    };
  }

  private static String lambda(Die closure) {
    int line = closure.number(Attribute.DECL_LINE).orElse(0L).intValue();
    return closure
        .file(Attribute.DECL_FILE)
        .map(file -> "(lambda at " + new SourceLine(file.path(), line) + ")")
        .orElse("(lambda)");
  }
}
