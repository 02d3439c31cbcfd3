package org.lanescope.simulator.host;

import java.util.List;
import java.util.Optional;

/** Making graphs, by hand or by capturing a stream, and launching them. */
final class GraphCalls {
  // hipStreamCaptureStatus
  private static final int NOT_CAPTURING = 0;
  private static final int CAPTURING = 1;
  private static final int CAPTURE_SPOILED = 2;

  // hipGraphExecUpdateResult
  private static final int UPDATED = 0;
  private static final int TOPOLOGY_CHANGED = 2;

  private final Connection connection;
  private final Graphs graphs;
  private final Streams streams;
  private long lastCaptureId;

  GraphCalls(Connection connection, Graphs graphs, Streams streams) {
    this.connection = connection;
    this.graphs = graphs;
    this.streams = streams;
  }

  void addTo(CallTable table) {
    table.add(
        call -> connection.writeLong(call.pointer(0), graphs.editable().add(new Graph())),
        "hipGraphCreate");
    table.add(call -> graphs.destroy(call.word(0)), "hipGraphDestroy");
    table.add(this::listNodes, "hipGraphGetNodes");
    table.add(this::instantiate, "hipGraphInstantiate", "hipGraphInstantiateWithFlags");
    table.add(this::update, "hipGraphExecUpdate");
    table.add(call -> graphs.executable().remove(call.word(0)), "hipGraphExecDestroy");
    table.add(this::executable, "hipGraphUpload");
    table.add(
        call -> streams.submit(call, streams.of(call, 1), executable(call).inOrder()),
        "hipGraphLaunch");
    table.add(this::beginCapture, "hipStreamBeginCapture");
    table.add(this::endCapture, "hipStreamEndCapture");
    table.add(this::captureStatus, "hipStreamIsCapturing");
    table.add(this::captureInfo, "hipStreamGetCaptureInfo");
    table.addSucceeding("hipThreadExchangeStreamCaptureMode");
  }

  private Graph executable(Call call) {
    return graphs.executable().get(call.word(0));
  }

  private void listNodes(Call call) {
    List<Long> nodes = graphs.editable().get(call.word(0)).nodes();
    long count = nodes.size();
    if (call.word(1) != 0) {
      count = Math.min(count, connection.readLong(call.pointer(2)));
      for (int i = 0; i < count; i++) {
        connection.writeLong(call.word(1) + (long) i * Long.BYTES, nodes.get(i));
      }
    }
    connection.writeLong(call.pointer(2), count);
  }

  private void instantiate(Call call) {
    Graph graph = graphs.editable().get(call.word(1)).copy();
    // A cycle is refused here, and not at the launch.
    graph.inOrder();
    connection.writeLong(call.pointer(0), graphs.executable().add(graph));
  }

  private void update(Call call) {
    boolean updated = executable(call).updateFrom(graphs.editable().get(call.word(1)));
    connection.writeInt(call.pointer(3), updated ? UPDATED : TOPOLOGY_CHANGED);
    if (!updated) {
      throw HipError.GRAPH_EXEC_UPDATE_FAILURE.because("The two graphs differ in shape.");
    }
  }

  private void beginCapture(Call call) {
    if (Streams.isLegacy(call, 0)) {
      throw HipError.STREAM_CAPTURE_UNSUPPORTED.because("The null stream cannot be captured.");
    }
    HipStream stream = streams.of(call, 0);
    if (stream.capture().isPresent()) {
      throw HipError.ILLEGAL_STATE.because("The stream is being captured already.");
    }
    stream.join(new Capture(++lastCaptureId, stream));
  }

  private void endCapture(Call call) {
    HipStream stream = streams.of(call, 0);
    Capture capture =
        stream
            .capture()
            .orElseThrow(() -> HipError.ILLEGAL_STATE.because("The stream is not being captured."));
    connection.writeLong(call.pointer(1), 0);
    Graph graph = new Graph();
    List<Long> previous = List.of();
    for (Work work : capture.end(stream)) {
      previous = List.of(graphs.addNode(graph, work, previous));
    }
    connection.writeLong(call.pointer(1), graphs.editable().add(graph));
  }

  private void captureStatus(Call call) {
    connection.writeInt(
        call.pointer(1),
        streams
            .of(call, 0)
            .capture()
            .map(capture -> capture.isSpoiled() ? CAPTURE_SPOILED : CAPTURING)
            .orElse(NOT_CAPTURING));
  }

  private void captureInfo(Call call) {
    captureStatus(call);
    Optional<Capture> capture = streams.of(call, 0).capture();
    if (capture.isPresent() && call.word(2) != 0) {
      connection.writeLong(call.word(2), capture.get().id());
    }
  }
}
