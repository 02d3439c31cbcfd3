package org.lanescope.dbgapi;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import org.lanescope.core.Agent;
import org.lanescope.core.AgentId;
import org.lanescope.core.Architecture;
import org.lanescope.core.Dim3;
import org.lanescope.core.Dispatch;
import org.lanescope.core.DispatchId;
import org.lanescope.core.Queue;
import org.lanescope.core.QueueId;
import org.lanescope.core.Reading;
import org.lanescope.core.WavePosition;
import org.lanescope.dbgapi.binding.AgentHandle;
import org.lanescope.dbgapi.binding.AttachedProcess;
import org.lanescope.dbgapi.binding.DispatchHandle;
import org.lanescope.dbgapi.binding.QueueHandle;
import org.lanescope.dbgapi.binding.WaveHandle;

/** Numbers and describes a process's agents, queues and dispatches, none of which ever change. */
final class DispatchTable {
  private static final Architecture WIDE_LDS = new Architecture("gfx950");

  private record Known(Dispatch dispatch, Dim3 grid) {}

  private final AttachedProcess process;
  private final Numbering<AgentHandle> agents = new Numbering<>();
  private final Numbering<QueueHandle> queues = new Numbering<>();
  private final Map<DispatchHandle, Known> dispatches = new HashMap<>();
  private final LongSupplier dispatchIds;

  DispatchTable(AttachedProcess process, LongSupplier dispatchIds) {
    this.process = process;
    this.dispatchIds = dispatchIds;
    process.agents().stream().filter(AgentHandle::isSupported).forEach(agents::of);
    process.queues().forEach(queues::of);
  }

  List<Agent> agents() {
    return process.agents().stream().filter(AgentHandle::isSupported).map(this::describe).toList();
  }

  private Agent describe(AgentHandle agent) {
    Architecture architecture = agent.architecture().architecture();
    return new Agent(
        idOf(agent), agent.name(), architecture, architecture.equals(WIDE_LDS) ? 64 : 32);
  }

  AgentId idOf(AgentHandle agent) {
    return new AgentId((int) agents.of(agent));
  }

  List<Queue> queues() {
    List<QueueHandle> all = process.queues();
    queues.retain(all);
    return all.stream().map(this::describe).toList();
  }

  private Queue describe(QueueHandle queue) {
    return new Queue(new QueueId((int) queues.of(queue)), idOf(queue.agent()));
  }

  List<Dispatch> dispatches() {
    List<DispatchHandle> all = process.dispatches();
    dispatches.keySet().retainAll(new HashSet<>(all));
    return all.stream()
        .map(handle -> known(handle).dispatch())
        .sorted(Comparator.comparingLong(dispatch -> dispatch.id().value()))
        .toList();
  }

  private Known known(DispatchHandle handle) {
    return dispatches.computeIfAbsent(handle, this::read);
  }

  private Known read(DispatchHandle handle) {
    Queue queue = describe(handle.queue());
    Dim3 size = handle.workgroupSize();
    Dim3 grid = handle.gridSize();
    Dim3 workgroups =
        new Dim3(
            groups(grid.x(), size.x()), groups(grid.y(), size.y()), groups(grid.z(), size.z()));
    DispatchId id = new DispatchId(dispatchIds.getAsLong());
    return new Known(
        new Dispatch(
            id,
            queue.id(),
            queue.agent(),
            handle.kernelEntry(),
            workgroups,
            size,
            handle.ldsBytes()),
        grid);
  }

  private static int groups(int workItems, int size) {
    return size == 0 ? 0 : (int) Math.ceilDiv(Integer.toUnsignedLong(workItems), size);
  }

  /** The last workgroup of an axis is short if the grid is no multiple of its size. */
  Reading<WavePosition> positionOf(WaveHandle wave) {
    Known known = known(wave.dispatch());
    Dim3 group = wave.workgroup();
    Dim3 full = known.dispatch().workgroupSize();
    Dim3 size =
        new Dim3(
            extent(known.grid().x(), full.x(), group.x()),
            extent(known.grid().y(), full.y(), group.y()),
            extent(known.grid().z(), full.z(), group.z()));
    return size.volume() == 0
        ? Reading.unavailable("its dispatch packet is damaged")
        : Reading.of(
            new WavePosition(
                known.dispatch().id(),
                group,
                size.equals(full) ? full : size,
                wave.numberInWorkgroup()));
  }

  private static int extent(int workItems, int size, int index) {
    long left = Integer.toUnsignedLong(workItems) - Integer.toUnsignedLong(index) * size;
    return left > 0 && left < size ? (int) left : size;
  }
}
