package org.lanescope.console;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.lanescope.core.AgentId;
import org.lanescope.core.GridFilter;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.WaveFilter;

/** Reads {@code [gpu N] [state S] [workgroup F] [if CONDITION]}, the first three in any order. */
final class FilterSyntax {
  static final String USAGE = "[gpu N] [state S] [workgroup F] [if CONDITION]";

  private static final Pattern CONDITION = Pattern.compile("(?<!\\S)if(?=[\\s(]|$)");
  private static final Pattern PART = Pattern.compile("\\s+(?=(?:gpu|state|workgroup)\\b)");

  private FilterSyntax() {}

  static WaveFilter parse(String text) {
    String[] halves = CONDITION.split(text, 2);
    String condition = halves.length > 1 ? halves[1].strip() : "";
    if (halves.length > 1 && condition.isEmpty()) {
      throw new LanescopeException("Write a condition after \"if\".");
    }
    AgentId gpu = null;
    WaveFilter.State state = null;
    GridFilter workgroups = GridFilter.ANY;
    for (String part : PART.split(halves[0].strip())) {
      String[] words = part.split("\\s+", 2);
      switch (words.length == 2 ? words[0] : "") {
        case "gpu" -> gpu = new AgentId(Arguments.number(words[1], "a GPU's number"));
        case "state" -> state = state(words[1]);
        case "workgroup" -> workgroups = GridFilter.parse(words[1]);
        default -> requireEmpty(part);
      }
    }
    return new WaveFilter(gpu, workgroups, state, condition);
  }

  private static void requireEmpty(String part) {
    if (!part.isEmpty()) {
      throw new LanescopeException("\"%s\" is no filter. Write %s.".formatted(part, USAGE));
    }
  }

  private static WaveFilter.State state(String word) {
    List<String> labels =
        Stream.of(WaveFilter.State.values()).map(WaveFilter.State::label).toList();
    if (!labels.contains(word)) {
      throw new LanescopeException(
          "\"%s\" is no state. Write one of %s.".formatted(word, String.join(", ", labels)));
    }
    return WaveFilter.State.values()[labels.indexOf(word)];
  }
}
