package org.lanescope.hsa;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The value of {@code HSA_TOOLS_LIB}: libraries between spaces, which quotes and backslashes
 * escape.
 */
public record ToolLibraries(List<String> names) {
  public static final String VARIABLE = "HSA_TOOLS_LIB";
  public static final String AGENT = "librocm-debug-agent.so.2";

  public static ToolLibraries parse(String text) {
    List<String> names = new ArrayList<>();
    StringBuilder name = new StringBuilder();
    boolean quoted = false;
    boolean escaped = false;
    for (char letter : text.toCharArray()) {
      if (escaped) {
        name.append(letter);
        escaped = false;
      } else if (letter == '\\') {
        escaped = true;
      } else if (letter == '"') {
        quoted = !quoted;
      } else if (letter == ' ' && !quoted) {
        names.add(name.toString());
        name.setLength(0);
      } else {
        name.append(letter);
      }
    }
    names.add(name.toString());
    return new ToolLibraries(names.stream().filter(each -> !each.isEmpty()).toList());
  }

  /** The entry that names the debug agent. */
  public Optional<String> agent() {
    return names.stream().filter(ToolLibraries::isAgent).findFirst();
  }

  /** The user's own tools. */
  public List<String> others() {
    return names.stream().filter(name -> !isAgent(name)).toList();
  }

  /** With the agent under this name or path, unless it is already there. */
  public ToolLibraries withAgent(String name) {
    return agent().isPresent()
        ? this
        : new ToolLibraries(Stream.concat(names.stream(), Stream.of(name)).toList());
  }

  public ToolLibraries withoutAgent() {
    return new ToolLibraries(others());
  }

  private static boolean isAgent(String name) {
    return name.matches("([^:]*/)?librocm-debug-agent\\.so[\\d.]*");
  }

  @Override
  public String toString() {
    return names.stream()
        .map(name -> name.replaceAll("[\\\\\"]", "\\\\$0"))
        .map(name -> name.contains(" ") ? '"' + name + '"' : name)
        .collect(Collectors.joining(" "));
  }
}
