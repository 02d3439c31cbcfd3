package org.lanescope.simulator;

import java.lang.foreign.MemorySegment;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.CodeObject;
import org.lanescope.codeobject.Kernel;
import org.lanescope.core.Agent;
import org.lanescope.core.AgentId;
import org.lanescope.core.Allocation;
import org.lanescope.core.Dim3;
import org.lanescope.core.Dispatch;
import org.lanescope.core.DispatchId;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.LoadedCodeObject;
import org.lanescope.core.Queue;
import org.lanescope.core.QueueId;
import org.lanescope.simulator.check.Checker;
import org.lanescope.simulator.device.Device;
import org.lanescope.simulator.device.DeviceException;
import org.lanescope.simulator.device.Placement;
import org.lanescope.simulator.launch.Chip;
import org.lanescope.simulator.launch.KernelServices;
import org.lanescope.simulator.launch.Launch;
import org.lanescope.simulator.launch.LaunchRequest;
import org.lanescope.simulator.launch.ResidentCode;
import org.lanescope.simulator.memory.GlobalMemory;
import org.lanescope.simulator.memory.Mapping;
import org.lanescope.simulator.run.Interpreter;
import org.lanescope.simulator.schedule.Scheduler;
import org.lanescope.simulator.wave.AccessObserver;

/** The GPUs as the host sees them. They share buffers and code, and have one queue each. */
final class SimulatedDevice implements Device {
  private final Chip chip;
  private final GlobalMemory memory;
  private final Interpreter interpreter;
  private final Interpreter replayInterpreter;
  private final Scheduler scheduler;
  private final Checker checker;
  private final int residentWaves;
  private final Runnable codeChanged;
  private final Map<Long, ResidentCode> code = new LinkedHashMap<>();
  private final KernelServices services;
  private int gpus = 1;
  private long lastCodeId;
  private long lastDispatchId;

  SimulatedDevice(
      Chip chip,
      GlobalMemory memory,
      Set<Long> breakpoints,
      Scheduler scheduler,
      Checker checker,
      int residentWaves,
      Runnable codeChanged) {
    this.chip = chip;
    this.memory = memory;
    this.scheduler = scheduler;
    this.residentWaves = residentWaves;
    this.codeChanged = codeChanged;
    services = new KernelServices(memory);
    interpreter = new Interpreter(chip, memory, breakpoints);
    replayInterpreter = new Interpreter(chip, memory, breakpoints);
    this.checker = checker;
    checksChanged();
  }

  void checksChanged() {
    interpreter.monitor(checker.isOn() ? checker : null);
  }

  Chip chip() {
    return chip;
  }

  Interpreter interpreter() {
    return interpreter;
  }

  Interpreter replayInterpreter() {
    return replayInterpreter;
  }

  void breakpointChanged(long address) {
    interpreter.breakpointChanged(address);
    replayInterpreter.breakpointChanged(address);
  }

  void observe(@Nullable AccessObserver observer) {
    interpreter.observe(observer);
    replayInterpreter.observe(observer);
  }

  List<LoadedCodeObject> codeObjects() {
    return code.values().stream().map(ResidentCode::loaded).toList();
  }

  List<Allocation> allocations() {
    Stream<Allocation> buffers =
        memory.mappings().stream()
            .filter(mapping -> mapping.use() == Mapping.Use.BUFFER)
            .map(Mapping::allocation);
    return Stream.concat(buffers, code.values().stream().flatMap(ResidentCode::variables))
        .sorted(Comparator.comparingLong(Allocation::address))
        .toList();
  }

  /** A program's further GPUs are known from its first launch on. */
  List<Queue> queues() {
    return IntStream.range(0, gpus).mapToObj(SimulatedDevice::queueOf).toList();
  }

  List<Agent> agents() {
    return queues().stream().map(queue -> agent(queue.agent())).toList();
  }

  private static Queue queueOf(int gpu) {
    return new Queue(new QueueId(gpu + 1), new AgentId(gpu + 1));
  }

  private Agent agent(AgentId id) {
    return new Agent(id, "Simulated " + chip.architecture(), chip.architecture(), chip.ldsBanks());
  }

  @Override
  public Agent agent() {
    return agent(queueOf(0).agent());
  }

  @Override
  public int defaultWaveSize() {
    return chip.defaultWaveSize();
  }

  @Override
  public long totalBytes() {
    return GlobalMemory.CAPACITY;
  }

  @Override
  public long freeBytes() {
    return memory.freeBytes();
  }

  @Override
  public long allocate(long size, String label) {
    Mapping mapping = memory.map(size == 0 ? 1 : size, label, Mapping.Use.BUFFER);
    checker.allocated(mapping);
    return mapping.allocation().address();
  }

  @Override
  public void free(long address) {
    unmap(
        memory
            .mappingAt(address)
            .filter(
                found ->
                    found.use() == Mapping.Use.BUFFER && found.allocation().address() == address)
            .orElseThrow(
                () -> badAddress("Cannot free 0x%x: no buffer starts there.".formatted(address))));
  }

  private void unmap(Mapping mapping) {
    checker.freed(mapping);
    memory.unmap(mapping);
  }

  @Override
  public boolean share(long address, Supplier<MemorySegment> bytes) {
    MemorySegment shared = bytes.get();
    Mapping own = memory.mappingAt(address).orElseThrow();
    unmap(own);
    memory.share(own.allocation(), shared);
    return true;
  }

  @Override
  public boolean owns(long address) {
    return memory.mappingAt(address).isPresent();
  }

  @Override
  public void write(long address, MemorySegment from) {
    requireAllocated(address, from.byteSize());
    memory.write(address, from);
    checker.written(address, from.byteSize());
  }

  @Override
  public void read(long address, MemorySegment into) {
    requireAllocated(address, into.byteSize());
    memory.read(address, into);
  }

  private void requireAllocated(long address, long bytes) {
    long room =
        memory
            .mappingAt(address)
            .map(Mapping::allocation)
            .map(found -> found.address() + found.size() - address)
            .orElse(0L);
    if (bytes > 0 && bytes > room) {
      throw badAddress(
          "Cannot copy %d bytes at %s.".formatted(bytes, memory.describeMiss(address)));
    }
  }

  private static DeviceException badAddress(String message) {
    return new DeviceException(DeviceException.Kind.INVALID_ADDRESS, message);
  }

  @Override
  public LoadedCodeObject load(String origin, MemorySegment image) {
    ResidentCode loaded = ResidentCode.load(lastCodeId + 1, runnable(origin, image), memory);
    code.put(++lastCodeId, loaded);
    codeChanged.run();
    return loaded.loaded();
  }

  private CodeObject runnable(String origin, MemorySegment image) {
    CodeObject object;
    try {
      object = CodeObject.read(origin, image);
    } catch (LanescopeException e) {
      throw new DeviceException(DeviceException.Kind.INVALID_CODE_OBJECT, e.getMessage());
    }
    if (!object.architecture().equals(chip.architecture())) {
      throw new DeviceException(
          DeviceException.Kind.INVALID_CODE_OBJECT,
          "%1$s holds code for %2$s, but the simulated GPU is a %3$s. Compile with --offload-arch=%3$s."
              .formatted(origin, object.architecture(), chip.architecture()));
    }
    return object;
  }

  @Override
  public void unload(LoadedCodeObject loaded) {
    interpreter.forgetCode();
    replayInterpreter.forgetCode();
    unmap(resident(loaded).mapping());
    code.remove(loaded.id());
    codeChanged.run();
  }

  @Override
  public Optional<Allocation> variable(LoadedCodeObject loaded, String symbol) {
    return resident(loaded).variable(symbol);
  }

  @Override
  public void dispatch(
      LoadedCodeObject loaded,
      String kernel,
      Dim3 workgroups,
      Dim3 workgroupSize,
      long dynamicLdsBytes,
      byte[] arguments) {
    dispatch(
        Placement.PLAIN, loaded, kernel, workgroups, workgroupSize, dynamicLdsBytes, arguments);
  }

  @Override
  public void dispatch(
      Placement placement,
      LoadedCodeObject loaded,
      String kernel,
      Dim3 workgroups,
      Dim3 workgroupSize,
      long dynamicLdsBytes,
      byte[] arguments) {
    ResidentCode resident = resident(loaded);
    LaunchRequest request =
        new LaunchRequest(
            resident,
            kernel(resident, kernel),
            workgroups,
            workgroupSize,
            dynamicLdsBytes,
            arguments);
    long entry = resident.address(request.kernel().entry());
    DispatchId id = new DispatchId(++lastDispatchId);
    gpus = Math.max(gpus, placement.gpus());
    Queue queue = queueOf(placement.gpu());
    Dispatch dispatch =
        new Dispatch(
            id, queue.id(), queue.agent(), entry, workgroups, workgroupSize, request.ldsBytes());
    int waveLimit = placement.cooperative() ? Integer.MAX_VALUE : residentWaves;
    Launch launch = new Launch(chip, request, dispatch, memory, waveLimit);
    services.offerTo(launch, placement.cooperative());
    scheduler.start(launch, interpreter);
  }

  @Override
  public void abandonDispatch() {
    scheduler.endDispatch();
  }

  private ResidentCode resident(LoadedCodeObject loaded) {
    ResidentCode resident = code.get(loaded.id());
    if (resident == null) {
      throw new DeviceException(
          DeviceException.Kind.INVALID_CODE_OBJECT,
          "The GPU code of %s has been unloaded.".formatted(loaded.origin()));
    }
    return resident;
  }

  private static Kernel kernel(ResidentCode code, String name) {
    String problem = "%s has no kernel %s.";
    return code.object()
        .kernel(name)
        .orElseThrow(
            () ->
                new DeviceException(
                    DeviceException.Kind.NO_SUCH_KERNEL,
                    problem.formatted(code.loaded().origin(), name)));
  }
}
