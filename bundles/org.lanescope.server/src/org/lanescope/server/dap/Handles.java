package org.lanescope.server.dap;

import java.util.HashMap;
import java.util.Map;
import org.lanescope.core.LanescopeException;

/** Gives out the numbers by which a DAP client names things. They last until the program runs. */
final class Handles<T> {
  private final String what;
  private final Map<Integer, T> values = new HashMap<>();
  private final Map<T, Integer> numbers = new HashMap<>();
  private int last;

  Handles(String what) {
    this.what = what;
  }

  int of(T value) {
    int number = numbers.computeIfAbsent(value, _ -> ++last);
    values.put(number, value);
    return number;
  }

  T get(int number) {
    T value = values.get(number);
    if (value == null) {
      throw new LanescopeException(
          "There is no " + what + " " + number + " at this stop. Ask for it again.");
    }
    return value;
  }

  void clear() {
    values.clear();
    numbers.clear();
  }
}
