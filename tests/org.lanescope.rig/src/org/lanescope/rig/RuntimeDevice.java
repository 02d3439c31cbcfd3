package org.lanescope.rig;

import java.lang.foreign.MemorySegment;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.lanescope.core.Agent;
import org.lanescope.core.AgentId;
import org.lanescope.core.Allocation;
import org.lanescope.core.Dim3;
import org.lanescope.core.Dispatch;
import org.lanescope.core.DispatchId;
import org.lanescope.core.LoadedCodeObject;
import org.lanescope.core.QueueId;
import org.lanescope.simulator.device.Device;
import org.lanescope.simulator.device.DeviceException;
import org.lanescope.simulator.host.ProgramLink;
import org.lanescope.simulator.launch.Chip;
import org.lanescope.simulator.launch.Launch;
import org.lanescope.simulator.launch.LaunchRequest;
import org.lanescope.simulator.launch.ResidentCode;
import org.lanescope.simulator.memory.GlobalMemory;
import org.lanescope.simulator.memory.Mapping;

/**
 * The rig's GPUs, as the simulator's HIP runtime sees them. The program may be stopped at any
 * moment, so it is never waited for while the machine is locked.
 */
final class RuntimeDevice implements Device {
  /** A stream of a GPU, which has a queue from its first launch on. */
  private record StreamKey(int gpu, long stream) {}

  private final GpuContext context;
  private final Machine machine;
  private final SharedMemory memory;
  private final ProgramLink link;
  private final long listPointer;
  private final Loader loader;
  private final Map<StreamKey, HardwareQueue> queues = new HashMap<>();
  private StreamKey current = new StreamKey(0, 0);
  private int nextQueueId;

  /**
   * Makes the GPUs of one process.
   *
   * @param listPointer where the program looks for the newest list of code objects
   */
  RuntimeDevice(GpuContext context, ProgramLink link, long listPointer) {
    this.context = context;
    this.link = link;
    this.listPointer = listPointer;
    machine = context.machine();
    memory = context.memory();
    loader = new Loader(context);
  }

  /** Chooses where the next call acts. */
  void select(int gpu, long stream) {
    current = new StreamKey(gpu, stream);
  }

  /** The queues of a stream, on all GPUs. */
  List<HardwareQueue> queuesOf(long stream) {
    return queues.keySet().stream().filter(key -> key.stream == stream).map(queues::get).toList();
  }

  /**
   * Removes queues, unless one is busy or the debugger has suspended it, and says whether it did.
   */
  boolean destroy(List<HardwareQueue> doomed) {
    if (!doomed.stream().allMatch(queue -> queue.isIdle() && !queue.isSuspended())) {
      return false;
    }
    queues.values().removeAll(doomed);
    context.process().queues().removeAll(doomed);
    doomed.forEach(HardwareQueue::release);
    return true;
  }

  @Override
  public Agent agent() {
    Chip chip = machine.chip();
    return new Agent(
        new AgentId(current.gpu + 1),
        "Rig " + chip.architecture(),
        chip.architecture(),
        chip.ldsBanks());
  }

  @Override
  public int defaultWaveSize() {
    return machine.chip().defaultWaveSize();
  }

  @Override
  public long totalBytes() {
    return GlobalMemory.CAPACITY;
  }

  @Override
  public long freeBytes() {
    return machine.call(memory::freeBytes);
  }

  @Override
  public long allocate(long size, String label) {
    return mapping(() -> memory.map(size, label, Mapping.Use.BUFFER)).allocation().address();
  }

  @Override
  public void free(long address) {
    machine.change(() -> memory.unmap(memory.mappingAt(address).orElseThrow()));
    updateMappings();
  }

  @Override
  public boolean owns(long address) {
    return machine.call(() -> memory.holds(address, 1));
  }

  @Override
  public void write(long address, MemorySegment from) {
    checked(address, from.byteSize()).copyFrom(from);
  }

  @Override
  public void read(long address, MemorySegment into) {
    into.copyFrom(checked(address, into.byteSize()));
  }

  private MemorySegment checked(long address, long size) {
    if (machine.call(() -> memory.mappedFrom(address)) < size) {
      throw new DeviceException(
          DeviceException.Kind.INVALID_ADDRESS,
          "Cannot copy %d bytes at 0x%x.".formatted(size, address));
    }
    return memory.bytes(address, size);
  }

  @Override
  public LoadedCodeObject load(String origin, MemorySegment image) {
    LoadedCodeObject code = machine.call(() -> loader.load(origin, image));
    link.writeLong(listPointer, mapping(loader::writeList));
    return code;
  }

  @Override
  public void unload(LoadedCodeObject code) {
    machine.change(() -> loader.unload(code));
    link.writeLong(listPointer, mapping(loader::writeList));
  }

  @Override
  public Optional<Allocation> variable(LoadedCodeObject code, String symbol) {
    return loader.copyOn(current.gpu, code).variable(symbol);
  }

  @Override
  public void dispatch(
      LoadedCodeObject code,
      String kernel,
      Dim3 workgroups,
      Dim3 workgroupSize,
      long dynamicLdsBytes,
      byte[] arguments) {
    ResidentCode copy = loader.copyOn(current.gpu, code);
    LaunchRequest request =
        new LaunchRequest(
            copy,
            copy.object().kernel(kernel).orElseThrow(),
            workgroups,
            workgroupSize,
            dynamicLdsBytes,
            arguments);
    HardwareQueue queue = queues.computeIfAbsent(current, this::createQueue);
    Dispatch dispatch =
        new Dispatch(
            new DispatchId(0),
            new QueueId(queue.id()),
            agent().id(),
            copy.address(request.kernel().entry()),
            workgroups,
            workgroupSize,
            request.ldsBytes());
    Grid grid =
        mapping(
            () ->
                new Grid(
                    context,
                    new Launch(
                        machine.chip(), request, dispatch, memory, HardwareQueue.RESIDENT_WAVES)));
    machine.change(() -> queue.submit(grid));
  }

  @Override
  public void abandonDispatch() {
    machine.change(context.process().queues()::clear);
  }

  private HardwareQueue createQueue(StreamKey key) {
    HardwareQueue queue = mapping(() -> new HardwareQueue(context, nextQueueId++, key.gpu));
    machine.change(() -> context.process().queues().add(queue));
    return queue;
  }

  /** Does something that maps memory, and returns once the program has it too. */
  private <T> T mapping(Supplier<T> action) {
    T result = machine.call(action);
    updateMappings();
    return result;
  }

  private void updateMappings() {
    for (SharedMemory.Change change : machine.call(memory::takeChanges)) {
      if (change.mapped()) {
        link.map(change.range().address(), change.range().size());
      } else {
        link.unmap(change.range().address(), change.range().size());
      }
    }
  }
}
