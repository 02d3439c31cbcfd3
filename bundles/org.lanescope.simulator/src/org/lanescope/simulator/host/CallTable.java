package org.lanescope.simulator.host;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import org.lanescope.codeobject.MangledNames;
import org.lanescope.core.LanescopeException;

/** The HIP functions that are provided, by name. */
final class CallTable {
  /** The variants for a per-thread default stream, which mean the same where all is synchronous. */
  private static final String PER_THREAD_SUFFIX = "_spt";

  private final Map<String, ToLongFunction<Call>> functions = new HashMap<>();

  /** Adds functions that return {@code hipSuccess} unless they throw. */
  void add(Consumer<Call> function, String... names) {
    addReturning(
        call -> {
          function.accept(call);
          return HipError.SUCCESS.code();
        },
        names);
  }

  void addReturning(ToLongFunction<Call> function, String... names) {
    for (String name : names) {
      functions.put(name, function);
    }
  }

  /** Adds functions that have nothing to do on the simulator. */
  void addSucceeding(String... names) {
    add(call -> {}, names);
  }

  long run(Call call) {
    ToLongFunction<Call> function = functions.get(call.name().replace(PER_THREAD_SUFFIX, ""));
    if (function == null) {
      throw new LanescopeException(
          "The program called %s, which the simulator's HIP runtime does not provide. Avoid that call, or run on a GPU."
              .formatted(MangledNames.plainName(call.name())));
    }
    return function.applyAsLong(call);
  }
}
