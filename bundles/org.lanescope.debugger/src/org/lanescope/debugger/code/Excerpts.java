package org.lanescope.debugger.code;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.lanescope.core.CodeExcerpt;
import org.lanescope.core.ListedInstruction;
import org.lanescope.core.SourceLine;

/** The code that a log printed, for addresses that no code object holds. */
final class Excerpts {
  private final NavigableMap<Long, ListedInstruction> instructions = new TreeMap<>();

  /** Of the excerpts of each function, the one that reaches furthest. */
  private final NavigableMap<Long, CodeExcerpt> functions = new TreeMap<>();

  Excerpts(List<CodeExcerpt> excerpts) {
    for (CodeExcerpt excerpt : excerpts) {
      excerpt
          .instructions()
          .forEach(instruction -> instructions.putIfAbsent(instruction.address(), instruction));
      long start = Objects.requireNonNullElse(excerpt.functionStart(), excerpt.pc());
      functions.merge(start, excerpt, (known, other) -> known.covers(other.pc()) ? known : other);
    }
  }

  Place placeAt(long address) {
    ListedInstruction instruction = instructions.get(address);
    if (instruction == null) {
      return Place.withoutDebugInfo(covering(address).map(CodeExcerpt::function).orElse(null));
    }
    SourceLine line = instruction.line();
    Place.Scope scope =
        new Place.Scope(
            null,
            instruction.function(),
            line,
            line != null && ToolchainHeaders.contains(line.file()));
    return new Place(List.of(scope), line != null, false, false);
  }

  Optional<Long> functionStartAt(long address) {
    return covering(address).map(CodeExcerpt::functionStart);
  }

  Collection<ListedInstruction> between(long start, long end) {
    return start <= end ? instructions.subMap(start, end).values() : List.of();
  }

  private Optional<CodeExcerpt> covering(long address) {
    return Optional.ofNullable(functions.floorEntry(address))
        .map(Map.Entry::getValue)
        .filter(excerpt -> excerpt.covers(address) || instructions.containsKey(address));
  }
}
