package org.lanescope.ui.presentation.lanes;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.LanescopeException;
import org.lanescope.ui.presentation.Settings;

/** The user's expression columns, in their order. They outlast the session and the workbench. */
final class Watches {
  static final int MOST = 64;

  private static final String KEY = "expressions";

  private final Settings settings;

  Watches(Settings settings) {
    this.settings = settings;
  }

  List<Watch> all() {
    try {
      return settings.get(KEY).orElse("").lines().map(Watch::parse).distinct().toList();
    } catch (LanescopeException damaged) {
      return List.of();
    }
  }

  /** One that is there already keeps its place. */
  void add(Watch watch) {
    List<Watch> added = Stream.concat(all().stream(), Stream.of(watch)).distinct().toList();
    if (added.size() > MOST) {
      throw new LanescopeException(
          "The view holds at most " + MOST + " expressions. Remove one first.");
    }
    store(added.stream());
  }

  void remove(List<Watch> removed) {
    store(all().stream().filter(watch -> !removed.contains(watch)));
  }

  void format(List<Watch> chosen, @Nullable Character format) {
    store(
        all().stream()
            .map(watch -> chosen.contains(watch) ? new Watch(watch.expression(), format) : watch));
  }

  private void store(Stream<Watch> watches) {
    settings.put(KEY, watches.map(Watch::text).collect(Collectors.joining("\n")));
  }
}
