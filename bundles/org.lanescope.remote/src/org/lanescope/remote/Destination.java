package org.lanescope.remote;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lanescope.core.LanescopeException;

/**
 * Where an engine is to run.
 *
 * @param prefix the words of a command that runs its last word elsewhere, such as "ssh gpu1"
 * @param variables what to add to the environment there
 * @param patience how long a silence both ends bear
 */
public record Destination(List<String> prefix, Map<String, String> variables, Duration patience) {
  public Destination {
    variables.forEach(
        (name, value) -> {
          if (!name.matches("[A-Za-z_]\\w*") || value.indexOf('\0') >= 0) {
            throw new LanescopeException(
                "A shell cannot set the variable \"%s\". Use letters, digits and _ in its name."
                    .formatted(name));
          }
        });
  }

  /**
   * ssh passes its words through a shell and srun does not. This one word means the same to both,
   * and to any chain of them; all else goes through standard input.
   */
  List<String> command() {
    return Stream.concat(prefix.stream(), Stream.of("sh")).toList();
  }

  /** One compound command, which the shell has read whole before it says anything. */
  String script(String version) {
    String exports =
        variables.entrySet().stream()
            .map(each -> "export %s=%s\n".formatted(each.getKey(), quoted(each.getValue())))
            .collect(Collectors.joining());
    return "{\n%sset -- %s %s\n%s}\n"
        .formatted(exports, quoted(version), patience.toSeconds(), Resources.text("start.sh"));
  }

  private static String quoted(String text) {
    return "'" + text.replace("'", "'\\''") + "'";
  }

  /** The prefix, for messages. */
  public String describe() {
    return String.join(" ", prefix);
  }
}
