package org.lanescope.simulator.host;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import org.lanescope.codeobject.MangledNames;
import org.lanescope.core.LanescopeException;

/** The HIP functions that are provided, by name. */
final class CallTable {
  private final Map<String, ToLongFunction<Call>> functions = new HashMap<>();
  private final Set<String> withStatus = new HashSet<>();

  /** Adds functions that return {@code hipSuccess} unless they throw. */
  void add(Consumer<Call> function, String... names) {
    addWithoutStatus(function, names);
    Collections.addAll(withStatus, names);
  }

  /** Adds functions that have nothing to do on the simulator. */
  void addSucceeding(String... names) {
    add(_ -> {}, names);
  }

  /** Adds functions that leave the thread's last error alone, and work after a fault too. */
  void addReturning(ToLongFunction<Call> function, String... names) {
    for (String name : names) {
      functions.put(name, function);
    }
  }

  /** As {@link #addReturning}, for functions that return nothing. */
  void addWithoutStatus(Consumer<Call> function, String... names) {
    addReturning(
        call -> {
          function.accept(call);
          return HipError.SUCCESS.code();
        },
        names);
  }

  boolean returnsStatus(Call call) {
    return withStatus.contains(call.function());
  }

  long run(Call call) {
    ToLongFunction<Call> function = functions.get(call.function());
    if (function == null) {
      throw notProvided(MangledNames.plainName(call.name()));
    }
    return function.applyAsLong(call);
  }

  /** What ends a program that makes a call, or one kind of it, that is missing here. */
  static LanescopeException notProvided(String call) {
    return new LanescopeException(
        "The program called %s, which the simulator's HIP runtime does not provide. Avoid that call, or run on a GPU."
            .formatted(call));
  }
}
