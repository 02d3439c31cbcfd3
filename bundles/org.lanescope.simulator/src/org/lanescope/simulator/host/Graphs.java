package org.lanescope.simulator.host;

import java.util.List;

/**
 * The graphs of a process, by their handles.
 *
 * @param editable those that are being built
 * @param executable those that can be launched
 * @param ofNode the graph that each node was added to
 */
record Graphs(Handles<Graph> editable, Handles<Graph> executable, Handles<Graph> ofNode) {
  Graphs() {
    this(
        new Handles<>(Handles.Kind.GRAPH),
        new Handles<>(Handles.Kind.EXECUTABLE),
        new Handles<>(Handles.Kind.NODE));
  }

  long addNode(Graph graph, Work work, List<Long> dependencies) {
    long node = ofNode.add(graph);
    graph.add(node, work, dependencies);
    return node;
  }

  void destroy(long handle) {
    editable.remove(handle).nodes().forEach(ofNode::remove);
  }
}
