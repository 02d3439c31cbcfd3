package org.lanescope.ui.presentation.console;

import java.util.List;
import java.util.stream.Stream;
import org.lanescope.ui.presentation.Settings;

/** The commands that were typed, in all sessions of a workspace, and a place among them. */
final class History {
  private static final String KEY = "history";
  private static final int MOST_LINES = 200;

  private final Settings settings;
  private int stepsBack;
  private String draft = "";

  History(Settings settings) {
    this.settings = settings;
  }

  void add(String line) {
    stepsBack = 0;
    List<String> lines =
        Stream.concat(Stream.of(line), newestFirst().stream())
            .distinct()
            .limit(MOST_LINES)
            .toList();
    settings.put(KEY, String.join("\n", lines));
  }

  /** The line that is so many steps older. The one being typed comes back after the newest. */
  String move(int steps, String typed) {
    if (stepsBack == 0) {
      draft = typed;
    }
    List<String> lines = newestFirst();
    stepsBack = Math.clamp((long) stepsBack + steps, 0, lines.size());
    return stepsBack == 0 ? draft : lines.get(stepsBack - 1);
  }

  private List<String> newestFirst() {
    return settings.get(KEY).orElse("").lines().toList();
  }
}
