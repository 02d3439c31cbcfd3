package org.lanescope.codeobject.dwarf;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/** Finds the scopes of functions, reading only the units and the inlined calls that it must. */
final class Functions {
  private final DieIndex index;
  private final NameReader names;
  private final Map<Unit, OfUnit> byUnit = new ConcurrentHashMap<>();

  private record OfUnit(
      NavigableMap<Long, FunctionScope> byAddress, Map<Die, FunctionScope> byEntry) {}

  Functions(DieIndex index, NameReader names) {
    this.index = index;
    this.names = names;
  }

  /** The real function at an address. */
  Optional<FunctionScope> at(long address) {
    return index.unitsIn(new AddressRange(address, address + 1)).stream()
        .flatMap(unit -> Optional.ofNullable(of(unit).byAddress().floorEntry(address)).stream())
        .map(Map.Entry::getValue)
        .filter(function -> function.contains(address))
        .findFirst();
  }

  List<FunctionScope> named(QualifiedName spelling) {
    String stem = spelling.stem();
    return instancesOf(
        origin -> {
          // Qualifying every name would be slow in a large file.
          String own = origin.name();
          return (own.isEmpty() || own.startsWith(stem)) && names.name(origin).matches(spelling);
        });
  }

  /** The functions and inlined calls whose origins pass a test, which is made once for each. */
  List<FunctionScope> instancesOf(Predicate<Die> test) {
    List<FunctionScope> found = new ArrayList<>();
    Map<Die, Boolean> verdicts = new HashMap<>();
    for (Unit unit : index.units()) {
      for (Die entry : unit.find(layout -> layout.tag().isFunction() && hasCode(layout))) {
        if (Lazy.orElse(() -> verdicts.computeIfAbsent(originOf(entry), test::test), false)) {
          scopeOf(entry).ifPresent(found::add);
        }
      }
    }
    return found;
  }

  private static Die originOf(Die entry) {
    return entry.follow(Attribute.ABSTRACT_ORIGIN).orElse(entry);
  }

  private Optional<FunctionScope> scopeOf(Die entry) {
    if (entry.tag() == DieTag.SUBPROGRAM) {
      return Optional.ofNullable(of(entry.unit()).byEntry().get(entry));
    }
    Die outer = entry.parent();
    while (outer != null && !outer.tag().isFunction()) {
      outer = outer.parent();
    }
    return outer == null
        ? Optional.empty()
        : scopeOf(outer).stream()
            .flatMap(caller -> caller.inlinedCalls().stream())
            .filter(call -> call.die().equals(entry))
            .findFirst();
  }

  private OfUnit of(Unit unit) {
    return byUnit.computeIfAbsent(unit, this::read);
  }

  private OfUnit read(Unit unit) {
    OfUnit functions = new OfUnit(new TreeMap<>(), new HashMap<>());
    for (Die entry : unit.find(layout -> layout.tag() == DieTag.SUBPROGRAM && hasCode(layout))) {
      FunctionScope function = FunctionScope.of(entry, names, null).orElse(null);
      if (function != null) {
        functions.byEntry().put(entry, function);
        function.ranges().forEach(range -> functions.byAddress().put(range.start(), function));
      }
    }
    return functions;
  }

  private static boolean hasCode(Abbreviation layout) {
    return layout.has(Attribute.LOW_PC) || layout.has(Attribute.RANGES);
  }
}
