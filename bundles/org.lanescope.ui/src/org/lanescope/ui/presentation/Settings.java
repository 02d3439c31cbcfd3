package org.lanescope.ui.presentation;

import java.util.Arrays;
import java.util.Optional;

/** The choices of one view that outlast it. A stored value that makes no sense is ignored. */
public interface Settings {
  Optional<String> get(String key);

  void put(String key, String value);

  default <E extends Enum<E>> E choice(String key, E fallback) {
    String name = get(key).orElse("");
    return Arrays.stream(fallback.getDeclaringClass().getEnumConstants())
        .filter(constant -> constant.name().equals(name))
        .findFirst()
        .orElse(fallback);
  }

  default boolean flag(String key, boolean fallback) {
    return get(key).map(Boolean::parseBoolean).orElse(fallback);
  }

  default int number(String key, int fallback) {
    return get(key)
        .filter(text -> text.matches("[0-9]{1,9}"))
        .map(Integer::parseInt)
        .orElse(fallback);
  }
}
