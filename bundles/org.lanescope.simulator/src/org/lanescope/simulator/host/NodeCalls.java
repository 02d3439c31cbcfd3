package org.lanescope.simulator.host;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.Stream;
import org.lanescope.core.Dim3;

/** Adding nodes to graphs, and changing them. */
final class NodeCalls {
  private static final int MAX_DEPENDENCIES = 1 << 20;

  // hipKernelNodeParams
  private static final int KERNEL_BYTES = 60;
  private static final int WORKGROUP_SIZE = 0;
  private static final int EXTRA = 16;
  private static final int FUNCTION = 24;
  private static final int WORKGROUPS = 32;
  private static final int ARGUMENTS = 48;
  private static final int LDS_BYTES = 56;

  // hipMemsetParams
  private static final int FILL_BYTES = 48;
  private static final int TARGET = 0;
  private static final int VALUE_BYTES = 8;
  private static final int HEIGHT = 16;
  private static final int PITCH = 24;
  private static final int VALUE = 32;
  private static final int WIDTH = 40;

  /** Reads the work that a call describes in its arguments from an index on. */
  @FunctionalInterface
  private interface Description {
    Work read(Call call, int index);
  }

  private final Connection connection;
  private final Devices devices;
  private final Graphs graphs;
  private final Launches launches;
  private final Transfers transfers;
  private final Registrations registrations;

  NodeCalls(
      Connection connection,
      Devices devices,
      Graphs graphs,
      Launches launches,
      Transfers transfers,
      Registrations registrations) {
    this.connection = connection;
    this.devices = devices;
    this.graphs = graphs;
    this.launches = launches;
    this.transfers = transfers;
    this.registrations = registrations;
  }

  void addTo(CallTable table) {
    addKind(table, "Kernel", "", this::kernel);
    addKind(table, "Memcpy", "", (call, index) -> transfers.copyDescribedAt(call.pointer(index)));
    addKind(table, "Memcpy", "1D", this::copy);
    addKind(table, "Memset", "", this::fill);
    addKind(table, "Host", "", this::callback);
    table.add(call -> add(call, new Work.Sequence(List.of())), "hipGraphAddEmptyNode");
    table.add(
        call -> add(call, graphs.editable().get(call.word(4)).inOrder()),
        "hipGraphAddChildGraphNode");
    table.add(this::addDependencies, "hipGraphAddDependencies");
  }

  /** Adds the functions that make a kind of node, and that change it in either kind of graph. */
  private void addKind(CallTable table, String kind, String form, Description description) {
    table.add(call -> add(call, description.read(call, 4)), "hipGraphAdd" + kind + "Node" + form);
    table.add(
        call -> graphs.ofNode().get(call.word(0)).replace(call.word(0), description.read(call, 1)),
        "hipGraph" + kind + "NodeSetParams" + form);
    table.add(
        call ->
            graphs.executable().get(call.word(0)).replace(call.word(1), description.read(call, 2)),
        "hipGraphExec" + kind + "NodeSetParams" + form);
  }

  private void add(Call call, Work work) {
    Graph graph = graphs.editable().get(call.word(1));
    connection.writeLong(call.pointer(0), graphs.addNode(graph, work, nodes(call, 2, 3)));
  }

  private void addDependencies(Call call) {
    Graph graph = graphs.editable().get(call.word(0));
    List<Long> from = nodes(call, 1, 3);
    List<Long> to = nodes(call, 2, 3);
    for (int i = 0; i < from.size(); i++) {
      graph.addDependency(from.get(i), to.get(i));
    }
  }

  private List<Long> nodes(Call call, int listIndex, int countIndex) {
    long count = call.word(countIndex);
    if (count < 0 || count > MAX_DEPENDENCIES) {
      throw HipError.INVALID_VALUE.because("It takes at most " + MAX_DEPENDENCIES + " nodes.");
    }
    if (count == 0) {
      return List.of();
    }
    ByteBuffer handles = connection.read(call.pointer(listIndex), (int) count * Long.BYTES);
    return Stream.generate(handles::getLong).limit(count).toList();
  }

  private Work kernel(Call call, int index) {
    ByteBuffer fields = connection.read(call.pointer(index), KERNEL_BYTES);
    return launches.launch(
        registrations.function(fields.getLong(FUNCTION)),
        devices.current(call),
        new Launches.Shape(
            dim3(fields.position(WORKGROUPS)),
            dim3(fields.position(WORKGROUP_SIZE)),
            Integer.toUnsignedLong(fields.getInt(LDS_BYTES)),
            false),
        new Launches.Arguments(fields.getLong(ARGUMENTS), fields.getLong(EXTRA)));
  }

  private static Dim3 dim3(ByteBuffer fields) {
    return new Dim3(fields.getInt(), fields.getInt(), fields.getInt());
  }

  private Work copy(Call call, int index) {
    Transfers.checkDirection(call.integer(index + 3));
    return transfers.copy(call.pointer(index), call.pointer(index + 1), call.word(index + 2));
  }

  private Work fill(Call call, int index) {
    ByteBuffer fields = connection.read(call.pointer(index), FILL_BYTES);
    int valueBytes = fields.getInt(VALUE_BYTES);
    if (valueBytes != Byte.BYTES && valueBytes != Short.BYTES && valueBytes != Integer.BYTES) {
      throw HipError.INVALID_VALUE.because("The element size must be 1, 2 or 4.");
    }
    long width = fields.getLong(WIDTH) * valueBytes;
    long height = fields.getLong(HEIGHT);
    return transfers.fill(
        Pitched.rows(fields.getLong(TARGET), height == 1 ? width : fields.getLong(PITCH)),
        new Pitched.Extent(width, height, 1),
        fields.getInt(VALUE),
        valueBytes);
  }

  private Work callback(Call call, int index) {
    ByteBuffer fields = connection.read(call.pointer(index), 2 * Long.BYTES);
    long function = fields.getLong();
    if (function == 0) {
      throw HipError.INVALID_VALUE.because("The function is a null pointer.");
    }
    return new Work.Callback(function, fields.getLong(), 0, 0);
  }
}
