package org.lanescope.dsf.service;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Focus;
import org.lanescope.core.Variable;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.ValueRequests.ChildQuery;
import org.lanescope.protocol.ValueRequests.FrameQuery;
import org.lanescope.protocol.ValueRequests.ValueQuery;

/**
 * The values of one stop. CDT asks for a row's name, type, value and children one by one, so each
 * list that the engine sends answers for its entries too. Confined to the session's thread.
 */
final class ValueCache {
  private final Engine engine;
  private final Map<ValueQuery, CompletableFuture<Variable>> values = new HashMap<>();
  private final Map<Object, CompletableFuture<List<Variable>>> lists = new HashMap<>();
  private long generation;

  ValueCache(Engine engine) {
    this.engine = engine;
  }

  void clear() {
    generation++;
    values.clear();
    lists.clear();
  }

  CompletableFuture<Variable> value(ValueQuery query) {
    return values.computeIfAbsent(query, engine::inspect);
  }

  CompletableFuture<List<Variable>> variables(Focus focus) {
    return list(focus, focus, () -> engine.variables(new FrameQuery(focus, null)));
  }

  CompletableFuture<List<Variable>> children(ValueQuery parent, int count) {
    return list(parent, parent.focus(), () -> engine.children(new ChildQuery(parent, 0, count)));
  }

  private CompletableFuture<List<Variable>> list(
      Object key, @Nullable Focus focus, Supplier<CompletableFuture<List<Variable>>> request) {
    long asked = generation;
    return lists.computeIfAbsent(
        key,
        _ ->
            request
                .get()
                .thenApply(
                    variables -> {
                      if (asked == generation) {
                        variables.forEach(variable -> remember(focus, variable));
                      }
                      return variables;
                    }));
  }

  private void remember(@Nullable Focus focus, Variable variable) {
    values.putIfAbsent(
        new ValueQuery(focus, variable.expression(), null),
        CompletableFuture.completedFuture(variable));
  }
}
