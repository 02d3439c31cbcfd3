package org.lanescope.console;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.lanescope.core.LanescopeException;

/**
 * A command and its help.
 *
 * @param name one or more words
 * @param aliases other spellings of the whole name
 */
record Command(
    String name,
    List<String> aliases,
    String parameters,
    String summary,
    String example,
    Effect effect,
    Function<String, Reply> action) {

  /** What a command does to the program. */
  enum Effect {
    NONE,
    /** It lets the program run, and its reply is the next stop or the exit. */
    RUNS,
    /** It needs a program that can be run or changed, but does not run it. */
    CONTROLS
  }

  /** A command whose usage is its name, then its parameters in capitals or brackets. */
  static Command of(String usage, String summary, String example, Function<String, Reply> action) {
    String name = usage.replaceFirst(" ?[\\[A-Z].*", "");
    return new Command(
        name, List.of(), usage.substring(name.length()), summary, example, Effect.NONE, action);
  }

  /** A command that takes no argument. */
  static Command of(String name, String summary, Supplier<Reply> action) {
    return of(
        name,
        summary,
        name,
        argument -> {
          if (!argument.isEmpty()) {
            throw new LanescopeException(
                "\"" + name + "\" takes no argument, but was given \"" + argument + "\".");
          }
          return action.get();
        });
  }

  Command alias(String... spellings) {
    return new Command(name, List.of(spellings), parameters, summary, example, effect, action);
  }

  Command running() {
    return new Command(name, aliases, parameters, summary, example, Effect.RUNS, action);
  }

  Command controlling() {
    return new Command(name, aliases, parameters, summary, example, Effect.CONTROLS, action);
  }

  String usage() {
    return name + parameters;
  }
}
