package org.lanescope.console;

import org.lanescope.core.CodeLocation;
import org.lanescope.core.NameFolding;

/** Whether the console's text folds long names. Its JSON never does. */
final class NameDisplay {
  private static final String SETTING = "set print fold-names";

  private boolean folds = true;

  Command command() {
    return Command.of(
        SETTING + " [on|off]",
        "Hide the inner template arguments of long function names, or show names whole.",
        SETTING + " off",
        value -> {
          folds = Arguments.isOn(SETTING, value);
          return Reply.NOTHING;
        });
  }

  String of(String name) {
    return folds ? NameFolding.fold(name) : name;
  }

  String of(CodeLocation location) {
    String function = location.function();
    return function == null
        ? location.toString()
        : location.toString().replace(function, of(function));
  }
}
