package org.lanescope.simulator.host;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Collectors;

/** Work and the dependencies between its parts. Nodes are known by their handles. */
final class Graph {
  private final Map<Long, Work> nodes = new LinkedHashMap<>();
  private final Map<Long, Set<Long>> dependencies = new HashMap<>();

  List<Long> nodes() {
    return List.copyOf(nodes.keySet());
  }

  void add(long node, Work work, List<Long> before) {
    before.forEach(this::require);
    nodes.put(node, work);
    dependencies.put(node, new HashSet<>(before));
  }

  void replace(long node, Work work) {
    require(node);
    nodes.put(node, work);
  }

  void addDependency(long from, long to) {
    require(from);
    require(to);
    dependenciesOf(to).add(from);
  }

  /** A copy whose nodes have the same handles, as those of an executable graph do. */
  Graph copy() {
    Graph copy = new Graph();
    copy.nodes.putAll(nodes);
    dependencies.forEach((node, before) -> copy.dependencies.put(node, new HashSet<>(before)));
    return copy;
  }

  /** Takes the work of a graph of the same shape, if it is one. */
  boolean updateFrom(Graph other) {
    if (!shape().equals(other.shape())) {
      return false;
    }
    Iterator<Work> work = other.nodes.values().iterator();
    nodes.replaceAll((_, _) -> work.next());
    return true;
  }

  /** All the work, each part after those that it depends on, and else in the order of the nodes. */
  Work inOrder() {
    List<Work> work = List.copyOf(nodes.values());
    List<Set<Integer>> waitingFor = shape();
    List<List<Integer>> followers =
        work.stream().<List<Integer>>map(_ -> new ArrayList<>()).toList();
    Queue<Integer> ready = new PriorityQueue<>();
    for (int node = 0; node < work.size(); node++) {
      for (int before : waitingFor.get(node)) {
        followers.get(before).add(node);
      }
      if (waitingFor.get(node).isEmpty()) {
        ready.add(node);
      }
    }
    List<Work> ordered = new ArrayList<>();
    for (Integer node = ready.poll(); node != null; node = ready.poll()) {
      ordered.add(work.get(node));
      for (int follower : followers.get(node)) {
        waitingFor.get(follower).remove(node);
        if (waitingFor.get(follower).isEmpty()) {
          ready.add(follower);
        }
      }
    }
    if (ordered.size() < work.size()) {
      throw HipError.INVALID_VALUE.because("The graph's dependencies form a cycle.");
    }
    return new Work.Sequence(ordered);
  }

  /** The dependencies of each node, by the nodes' places in the order of their making. */
  private List<Set<Integer>> shape() {
    Map<Long, Integer> places = new HashMap<>();
    nodes.keySet().forEach(node -> places.put(node, places.size()));
    return nodes.keySet().stream()
        .<Set<Integer>>map(
            node ->
                dependenciesOf(node).stream()
                    .map(places::get)
                    .collect(Collectors.toCollection(HashSet::new)))
        .toList();
  }

  private Set<Long> dependenciesOf(long node) {
    return Objects.requireNonNull(dependencies.get(node));
  }

  private void require(long node) {
    if (!nodes.containsKey(node)) {
      throw HipError.INVALID_VALUE.because("The node is not one of this graph.");
    }
  }
}
