package org.lanescope.hsa;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The value of {@code ROCM_DEBUG_AGENT_OPTIONS}.
 *
 * @param values empty text for an option that has no value
 * @param unknown the words at which the agent would abort the program
 * @param strayWords those that it would ignore, as the rest of a path with a space is
 */
public record AgentOptions(
    Map<AgentOption, String> values, List<String> unknown, List<String> strayWords) {
  public static final String VARIABLE = "ROCM_DEBUG_AGENT_OPTIONS";

  /**
   * Reads the text as the agent does: split at white space, with no quoting, then by getopt_long.
   */
  public static AgentOptions parse(String text) {
    Deque<String> words =
        Pattern.compile("\\s+")
            .splitAsStream(text)
            .filter(word -> !word.isEmpty())
            .collect(Collectors.toCollection(ArrayDeque::new));
    AgentOptions options =
        new AgentOptions(new EnumMap<>(AgentOption.class), new ArrayList<>(), new ArrayList<>());
    while (!words.isEmpty()) {
      String word = words.removeFirst();
      if (word.startsWith("--")) {
        options.readLong(word, words);
      } else if (word.startsWith("-")) {
        options.readLetters(word, words);
      } else {
        options.strayWords.add(word);
      }
    }
    return options;
  }

  private void readLong(String word, Deque<String> rest) {
    String[] parts = word.split("=", 2);
    List<AgentOption> meant =
        Arrays.stream(AgentOption.values())
            .filter(option -> option.flag().startsWith(parts[0]))
            .toList();
    if (meant.size() != 1
        || parts.length == 2 && meant.getFirst().argument() == AgentOption.Argument.NONE) {
      unknown.add(word);
    } else {
      take(meant.getFirst(), parts.length == 2 ? parts[1] : "", rest);
    }
  }

  private void readLetters(String word, Deque<String> rest) {
    for (int index = 1; index < word.length(); index++) {
      char letter = word.charAt(index);
      Optional<AgentOption> meant =
          Arrays.stream(AgentOption.values())
              .filter(option -> option.letter() == letter)
              .findFirst();
      if (meant.isEmpty()) {
        unknown.add("-" + letter);
      } else if (meant.get().argument() == AgentOption.Argument.NONE) {
        values.put(meant.get(), "");
      } else {
        take(meant.get(), word.substring(index + 1), rest);
        return;
      }
    }
  }

  private void take(AgentOption option, String attached, Deque<String> rest) {
    boolean follows =
        attached.isEmpty()
            && option.argument() != AgentOption.Argument.NONE
            && !rest.isEmpty()
            && !rest.getFirst().startsWith("-");
    values.put(option, follows ? rest.removeFirst() : attached);
  }

  public boolean has(AgentOption option) {
    return values.containsKey(option);
  }

  /** The option's value, if it is given and has one. */
  public Optional<String> valueOf(AgentOption option) {
    return Optional.ofNullable(values.get(option)).filter(value -> !value.isEmpty());
  }

  /**
   * With the option set, or removed if the value is null.
   *
   * @throws IllegalArgumentException if the value has white space, with a message for the user
   */
  public AgentOptions with(AgentOption option, @Nullable String value) {
    if (value != null && hasSpace(value)) {
      throw new IllegalArgumentException(
          "The agent splits its options at spaces, so "
              + option.flag()
              + " cannot be \""
              + value
              + "\". Choose a path without any.");
    }
    Map<AgentOption, String> changed = new EnumMap<>(AgentOption.class);
    changed.putAll(values);
    changed.compute(option, (_, _) -> value);
    return new AgentOptions(changed, unknown, strayWords);
  }

  public AgentOptions withoutUnknown() {
    return new AgentOptions(values, List.of(), List.of());
  }

  public static boolean hasSpace(String text) {
    return text.chars().anyMatch(Character::isWhitespace);
  }

  @Override
  public String toString() {
    return Stream.concat(
            values.entrySet().stream()
                .map(
                    entry ->
                        entry.getKey().flag()
                            + (entry.getValue().isEmpty() ? "" : "=" + entry.getValue())),
            Stream.concat(unknown.stream(), strayWords.stream()))
        .collect(Collectors.joining(" "));
  }
}
