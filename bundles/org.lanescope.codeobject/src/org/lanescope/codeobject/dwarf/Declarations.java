package org.lanescope.codeobject.dwarf;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.types.Type;

/**
 * Finds types, static variables and enumerators by name, indexing a unit when it is first asked.
 */
final class Declarations {
  private final DieIndex index;
  private final NameReader names;
  private final TypeReader types;
  private final Map<Unit, Map<String, List<Die>>> byOwnName = new ConcurrentHashMap<>();

  Declarations(DieIndex index, NameReader names) {
    this.index = index;
    this.names = names;
    types = new TypeReader(names, this::definitionOf);
  }

  TypeReader types() {
    return types;
  }

  Variable variable(Die entry) {
    Variable.Kind kind =
        switch (entry.tag()) {
          case PARAMETER -> Variable.Kind.PARAMETER;
          case TEMPLATE_VALUE, ENUMERATOR -> Variable.Kind.CONSTANT;
          default -> isStatic(entry) ? Variable.Kind.STATIC : Variable.Kind.LOCAL;
        };
    Die parent = entry.parent();
    Lazy<Type> type =
        new Lazy<>(
            () ->
                entry.tag() == DieTag.ENUMERATOR && parent != null
                    ? types.type(parent)
                    : types.typeOf(entry));
    return new Variable(entry.name(), kind, type, entry, null);
  }

  /**
   * A static local without a location looks like an optimised-out local, but for this: clang marks
   * it as external if its function is, and gives its type before its line, as it does for globals.
   */
  static boolean isStatic(Die variable) {
    Die parent = variable.parent();
    if (parent == null || !(parent.tag().isFunction() || parent.tag() == DieTag.BLOCK)) {
      return true;
    }
    if (variable.has(Attribute.ABSTRACT_ORIGIN)) {
      return false;
    }
    if (variable.value(Attribute.LOCATION).orElse(null) instanceof FormValue.Block) {
      return LocationReader.read(variable, Attribute.LOCATION, 0).expression().isStatic();
    }
    return variable.has(Attribute.EXTERNAL)
        || variable.abbreviation().hasInOrder(Attribute.TYPE, Attribute.DECL_LINE);
  }

  /**
   * The declaration that a name means inside a function or class: that of the innermost enclosing
   * scope which has one. Failing that, the only one that a {@code using} could have brought in.
   */
  Optional<Die> find(String name, @Nullable Die context, Predicate<DieTag> wanted) {
    QualifiedName spelling = QualifiedName.parse(name.strip());
    List<String> path = spelling.components().stream().map(Declarations::key).toList();
    List<Die> candidates =
        named(path.getLast(), context).filter(each -> wanted.test(each.tag())).toList();
    List<String> outer =
        context == null || name.strip().startsWith("::") ? List.of() : pathOf(context);
    for (int depth = outer.size(); depth >= 0; depth--) {
      List<String> whole = Stream.concat(outer.stream().limit(depth), path.stream()).toList();
      Optional<Die> found = best(candidates.stream().filter(each -> pathOf(each).equals(whole)));
      if (found.isPresent()) {
        return found;
      }
    }
    List<Die> imported =
        candidates.stream()
            .filter(each -> path.size() > 1 || isInNamespace(each))
            .filter(each -> Lazy.orElse(() -> names.name(each).matches(spelling), false))
            .toList();
    boolean isUnique = imported.stream().map(this::pathOf).distinct().count() == 1;
    return isUnique ? best(imported.stream()) : Optional.empty();
  }

  /** The entries with this last component; those of the context's own unit first. */
  private Stream<Die> named(String ownName, @Nullable Die context) {
    Stream<Unit> own = Stream.ofNullable(context).map(Die::unit);
    return Stream.concat(own, index.units().stream())
        .distinct()
        .flatMap(
            unit ->
                byOwnName
                    .computeIfAbsent(unit, Declarations::indexNames)
                    .getOrDefault(ownName, List.of())
                    .stream());
  }

  private static Optional<Die> best(Stream<Die> entries) {
    return entries.min(Comparator.comparing(entry -> entry.has(Attribute.DECLARATION)));
  }

  private Die definitionOf(Die declaration) {
    List<String> path = pathOf(declaration);
    return named(key(NameReader.ownName(declaration)), declaration)
        .filter(each -> each.tag().isStruct() && !each.has(Attribute.DECLARATION))
        .filter(each -> pathOf(each).equals(path))
        .findFirst()
        .orElse(declaration);
  }

  /** The components that source must write: none for what lends its names to its surroundings. */
  private List<String> pathOf(Die entry) {
    return Lazy.orElse(
        () -> {
          Die declaration = entry.origins().getLast();
          List<String> path = new ArrayList<>(List.of(key(NameReader.ownName(declaration))));
          for (Die outer = declaration.parent(); outer != null; outer = outer.parent()) {
            if (outer.tag().isFunction()) {
              path.addAll(
                  0, names.name(outer).components().stream().map(Declarations::key).toList());
              break;
            }
            if (!isTransparent(outer)) {
              path.addFirst(key(NameReader.ownName(outer)));
            }
          }
          return path;
        },
        List.of());
  }

  private static boolean isTransparent(Die scope) {
    return scope.number() == 0
        || !scope.has(Attribute.NAME)
        || scope.has(Attribute.EXPORT_SYMBOLS)
        || (scope.tag() == DieTag.ENUMERATION && !scope.has(Attribute.ENUM_CLASS));
  }

  private static boolean isInNamespace(Die entry) {
    Die outer = Lazy.orElse(() -> entry.origins().getLast(), entry).parent();
    while (outer != null && outer.tag() != DieTag.BLOCK && isTransparent(outer)) {
      outer = outer.parent();
    }
    return outer == null || outer.tag() == DieTag.NAMESPACE;
  }

  private static Map<String, List<Die>> indexNames(Unit unit) {
    Map<String, List<Die>> entries = new HashMap<>();
    for (Die entry : unit.find(Declarations::mayBeIndexed)) {
      String name = Lazy.orElse(() -> isIndexed(entry) ? entry.name() : "", "");
      if (!name.isEmpty()) {
        entries.computeIfAbsent(key(name), _ -> new ArrayList<>()).add(entry);
      }
    }
    return entries;
  }

  private static boolean mayBeIndexed(Abbreviation layout) {
    return switch (layout.tag()) {
      case VARIABLE -> !layout.has(Attribute.ABSTRACT_ORIGIN);
      case MEMBER -> layout.has(Attribute.DECLARATION);
      case ENUMERATOR -> true;
      default -> layout.tag().namesType();
    };
  }

  private static boolean isIndexed(Die entry) {
    Die parent = entry.parent();
    boolean isLocal = parent != null && (parent.tag().isFunction() || parent.tag() == DieTag.BLOCK);
    return entry.tag() != DieTag.VARIABLE || !isLocal || entry.has(Attribute.EXTERNAL);
  }

  private static String key(String component) {
    return component.replace(" ", "");
  }
}
