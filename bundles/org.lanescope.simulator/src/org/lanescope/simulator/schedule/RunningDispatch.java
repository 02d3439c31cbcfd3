package org.lanescope.simulator.schedule;

import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.MangledNames;
import org.lanescope.core.Dim3;
import org.lanescope.core.Dispatch;
import org.lanescope.core.DispatchProgress;
import org.lanescope.core.Fault;
import org.lanescope.core.StopReason;
import org.lanescope.core.WaveId;
import org.lanescope.core.WavePosition;
import org.lanescope.simulator.device.FaultReport;
import org.lanescope.simulator.launch.Launch;
import org.lanescope.simulator.memory.LocalMemory;
import org.lanescope.simulator.run.Interpreter;
import org.lanescope.simulator.wave.Wavefront;

/** A dispatch under way: which of its waves are resident, and which workgroup starts next. */
final class RunningDispatch {
  private final Launch launch;
  private final Interpreter interpreter;
  private final Map<WaveId, ResidentWave> waves = new LinkedHashMap<>();
  private final long firstWaveId;
  private final Dim3 grid;
  private final int wavesPerWorkgroup;
  private long nextWorkgroup;
  private long retiredWorkgroups;
  private long retiredInstructions;
  private boolean warnedOfBarrier;

  RunningDispatch(Launch launch, Interpreter interpreter, long firstWaveId) {
    this.firstWaveId = firstWaveId;
    grid = launch.dispatch().workgroups();
    wavesPerWorkgroup = launch.request().wavesPerWorkgroup();
    this.launch = launch;
    this.interpreter = interpreter;
  }

  long startedWorkgroups() {
    return nextWorkgroup;
  }

  Launch launch() {
    return launch;
  }

  Interpreter interpreter() {
    return interpreter;
  }

  /** By rising id. */
  Collection<ResidentWave> waves() {
    return waves.values();
  }

  @Nullable ResidentWave wave(WaveId id) {
    return waves.get(id);
  }

  /** The id after those of all waves that have started. */
  long nextWaveId() {
    return firstWaveId + nextWorkgroup * wavesPerWorkgroup;
  }

  long wavesInGrid() {
    return grid.volume() * wavesPerWorkgroup;
  }

  int mostResidentWorkgroups() {
    return launch.residentWaves() / wavesPerWorkgroup;
  }

  boolean canStartWorkgroup() {
    return hasWorkgroupsLeft() && waves.size() + wavesPerWorkgroup <= launch.residentWaves();
  }

  /** Starts the next workgroup, whose waves are held. */
  List<ResidentWave> startWorkgroup() {
    Workgroup group = claimWorkgroup();
    populate(group, () -> null);
    register(group);
    return group.waves();
  }

  /** The next workgroup, still without waves. */
  Workgroup claimWorkgroup() {
    long number = nextWorkgroup++;
    return new Workgroup(number, grid.positionOf(number));
  }

  /**
   * Makes the waves of a workgroup. Several threads may do so at once.
   *
   * @param ended gives waves whose registers may be used again
   */
  void populate(Workgroup group, Supplier<@Nullable Wavefront> ended) {
    Dispatch dispatch = launch.dispatch();
    LocalMemory lds = new LocalMemory(dispatch.ldsBytes());
    for (int i = 0; i < wavesPerWorkgroup; i++) {
      WavePosition position =
          new WavePosition(dispatch.id(), group.position(), dispatch.workgroupSize(), i);
      WaveId id = new WaveId(firstWaveId + group.number() * wavesPerWorkgroup + i);
      Wavefront registers = launch.nextWave(position, lds, ended.get());
      group.waves().add(new ResidentWave(id, group, position, registers));
    }
  }

  /** Counts a workgroup whose last wave has ended. */
  void retire(Workgroup group) {
    retiredWorkgroups++;
    retiredInstructions += group.executed();
  }

  /** Gives the resident workgroups away, and knows of no wave until {@link #takeBack}. */
  List<Workgroup> lendWorkgroups() {
    List<Workgroup> groups = workgroups();
    waves.clear();
    return groups;
  }

  void takeBack(Collection<Workgroup> groups) {
    groups.stream().sorted(Comparator.comparingLong(Workgroup::number)).forEach(this::register);
  }

  SavedDispatch save(IntFunction<int[]> room) {
    return new SavedDispatch(
        nextWorkgroup,
        retiredWorkgroups,
        retiredInstructions,
        workgroups().stream().map(group -> SavedWorkgroup.of(group, room)).toList(),
        launch.save());
  }

  void restore(SavedDispatch saved) {
    nextWorkgroup = saved.startedWorkgroups();
    retiredWorkgroups = saved.retiredWorkgroups();
    retiredInstructions = saved.retiredInstructions();
    waves.clear();
    saved.workgroups().forEach(group -> register(group.restore()));
    launch.restore(saved.launch());
  }

  /** The number in the grid of a wave's workgroup, which need not be resident. */
  long workgroupOf(WaveId wave) {
    return Math.floorDiv(wave.value() - firstWaveId, wavesPerWorkgroup);
  }

  /** The LDS of a wave's workgroup, for as long as any of that one's waves is resident. */
  Optional<LocalMemory> ldsOf(WaveId wave) {
    long first = firstWaveId + workgroupOf(wave) * wavesPerWorkgroup;
    for (int i = 0; i < wavesPerWorkgroup; i++) {
      ResidentWave peer = waves.get(new WaveId(first + i));
      if (peer != null) {
        return Optional.of(peer.registers.memories().lds());
      }
    }
    return Optional.empty();
  }

  DispatchProgress progress() {
    long resident = workgroups().stream().mapToLong(Workgroup::executed).sum();
    return new DispatchProgress(
        launch.dispatch().id(),
        kernelName(),
        retiredWorkgroups,
        grid.volume(),
        retiredInstructions + resident);
  }

  private List<Workgroup> workgroups() {
    return waves.values().stream().map(wave -> wave.workgroup).distinct().toList();
  }

  private void register(Workgroup group) {
    group.waves().forEach(wave -> waves.put(wave.id, wave));
  }

  private String kernelName() {
    return MangledNames.plainName(launch.request().kernel().name());
  }

  void remove(ResidentWave wave) {
    waves.remove(wave.id);
    wave.workgroup.waves().remove(wave);
    if (wave.workgroup.waves().isEmpty()) {
      retire(wave.workgroup);
    }
  }

  boolean isFinished() {
    return waves.isEmpty() && !hasWorkgroupsLeft();
  }

  /** A warning if the workgroup's barrier is overdue, but only one for the whole dispatch. */
  Optional<String> barrierWarning(Workgroup group) {
    if (warnedOfBarrier || !group.isBarrierOverdue(interpreter.clock())) {
      return Optional.empty();
    }
    warnedOfBarrier = true;
    return Optional.of(group.describeOverdueBarrier(kernelName()));
  }

  /** What the program is told about a wave, if it has faulted. */
  Optional<FaultReport> faultReport(ResidentWave wave) {
    Fault fault = wave.fault;
    StopReason reason = wave.reason;
    if (fault == null || reason == null) {
      return Optional.empty();
    }
    WavePosition position = wave.position;
    int size = wave.registers.size();
    // Spill code turns on lanes that have no work-item.
    int lane =
        fault.lanes().lanes().filter(position.launchedLanes(size)::has).findFirst().orElse(0);
    Dim3 workItem = position.workItem(lane, size).orElseThrow();
    String kernel = launch.request().kernel().name();
    return Optional.of(
        new FaultReport(
            reason,
            fault,
            kernel,
            wave.registers.pc(),
            wave.registers.calls().innermostFirst(),
            position.workgroup(),
            workItem));
  }

  boolean hasWorkgroupsLeft() {
    return nextWorkgroup < grid.volume();
  }
}
