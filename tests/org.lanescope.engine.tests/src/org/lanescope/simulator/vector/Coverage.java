package org.lanescope.simulator.vector;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import org.lanescope.isa.Opcodes;
import org.lanescope.isa.Opcodes.Example;
import org.lanescope.simulator.wave.WaveFault;
import org.lanescope.testkit.WaveKind;

/** Finds which instructions run, by running each, and lays out tables of instructions. */
final class Coverage {
  /** An instruction of an architecture. */
  record Entry(String architecture, Example example, Family family, boolean executed) {
    String name() {
      return example.name();
    }
  }

  private final Map<String, List<Entry>> entries = new LinkedHashMap<>();

  Coverage() {
    for (WaveKind kind : WaveKind.ALL.stream().filter(WaveKind::isUsual).toList()) {
      Set<String> seen = new HashSet<>();
      entries.put(
          kind.architecture(),
          Opcodes.of(kind).stream()
              .filter(example -> seen.add(example.name()))
              .map(each -> new Entry(kind.architecture(), each, Family.of(each), runs(kind, each)))
              .toList());
    }
  }

  List<Entry> entries() {
    return entries.values().stream().flatMap(List::stream).toList();
  }

  /** A row for each family and one for all, and a column for each architecture. */
  String table(Function<List<Entry>, String> cell) {
    StringBuilder table = new StringBuilder("| Family | ");
    table.append(String.join(" | ", entries.keySet())).append(" |\n");
    table.append("|---".repeat(entries.size() + 1)).append("|\n");
    for (Family family : Family.values()) {
      table.append(row(family.title, cell, entry -> entry.family() == family));
    }
    return table.append(row("All", cell, _ -> true)).toString();
  }

  /** Names some instructions, with an item for each set of architectures. */
  String names(Collection<Entry> chosen) {
    Set<Entry> lookup = new HashSet<>(chosen);
    Map<String, Set<String>> architectures = new TreeMap<>();
    for (Entry entry : chosen) {
      architectures
          .computeIfAbsent(pattern(entry, lookup), _ -> new LinkedHashSet<>())
          .add(entry.architecture());
    }
    Map<String, Set<String>> items = new TreeMap<>();
    architectures.forEach(
        (name, where) ->
            items
                .computeIfAbsent(
                    where.size() == entries.size() ? "all" : String.join(", ", where),
                    _ -> new TreeSet<>())
                .add("`" + name + "`"));
    List<String> lines = new ArrayList<>();
    items.forEach(
        (where, names) -> lines.add("- %s: %s\n".formatted(where, String.join(" ", names))));
    return String.join("", lines);
  }

  /** The shortest start of the name that several of the chosen have, and no other. */
  private String pattern(Entry entry, Set<Entry> chosen) {
    String name = entry.name();
    for (int end = name.indexOf('_'); end >= 0; end = name.indexOf('_', end + 1)) {
      String start = name.substring(0, end + 1);
      List<Entry> alike =
          entries.get(entry.architecture()).stream()
              .filter(e -> e.name().startsWith(start))
              .toList();
      if (alike.size() > 1 && chosen.containsAll(alike)) {
        return start + "*";
      }
    }
    return name;
  }

  private String row(String title, Function<List<Entry>, String> cell, Predicate<Entry> belongs) {
    return entries.values().stream()
        .map(all -> all.stream().filter(belongs).toList())
        .map(some -> some.isEmpty() ? "" : cell.apply(some))
        .collect(joining(" | ", "| " + title + " | ", " |\n"));
  }

  /** Another fault, such as at a null address, shows that the instruction has a meaning. */
  private static boolean runs(WaveKind kind, Example example) {
    Bench bench = new Bench(kind.architecture());
    try {
      bench.compile(example.words()).execute(bench.wave);
      return true;
    } catch (WaveFault fault) {
      return !fault.getMessage().contains("does not implement");
    }
  }
}
