package org.lanescope.simulator.schedule;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.MangledNames;
import org.lanescope.core.Dim3;
import org.lanescope.core.Dispatch;
import org.lanescope.core.Fault;
import org.lanescope.core.StopReason;
import org.lanescope.core.WaveId;
import org.lanescope.core.WavePosition;
import org.lanescope.isa.Operand;
import org.lanescope.simulator.device.FaultReport;
import org.lanescope.simulator.launch.Launch;
import org.lanescope.simulator.memory.LocalMemory;
import org.lanescope.simulator.run.Interpreter;
import org.lanescope.simulator.wave.Wavefront;

/** A dispatch under way: which of its waves are resident, and which workgroup starts next. */
final class RunningDispatch {
  private static final int FIRST_POSITION_TTMP = 8;

  private final Launch launch;
  private final Interpreter interpreter;
  private final Map<WaveId, ResidentWave> waves = new LinkedHashMap<>();
  private long nextWorkgroup;
  private boolean warnedOfBarrier;

  RunningDispatch(Launch launch, Interpreter interpreter) {
    this.launch = launch;
    this.interpreter = interpreter;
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

  boolean canStartWorkgroup() {
    return hasWorkgroupsLeft()
        && waves.size() + launch.request().wavesPerWorkgroup() <= launch.residentWaves();
  }

  /** Starts the next workgroup, whose waves are held and have ids from {@code firstId} on. */
  List<ResidentWave> startWorkgroup(long firstId) {
    Dispatch dispatch = launch.dispatch();
    Dim3 groupPosition = dispatch.workgroups().positionOf(nextWorkgroup++);
    Workgroup group = new Workgroup(groupPosition);
    LocalMemory lds = new LocalMemory(dispatch.ldsBytes());
    for (int i = 0; i < launch.request().wavesPerWorkgroup(); i++) {
      WavePosition position =
          new WavePosition(dispatch.id(), groupPosition, dispatch.workgroupSize(), i);
      ResidentWave wave =
          new ResidentWave(new WaveId(firstId + i), group, position, launch.newWave(position, lds));
      setTrapRegisters(wave.registers, position);
      group.waves().add(wave);
      waves.put(wave.id, wave);
    }
    return group.waves();
  }

  /** As the hardware does, so that a report of the wave tells its workgroup. */
  private static void setTrapRegisters(Wavefront wave, WavePosition position) {
    Dim3 group = position.workgroup();
    int[] values = {group.x(), group.y(), group.z(), position.waveInGroup()};
    for (int i = 0; i < values.length; i++) {
      wave.setScalar(Operand.Scalar.TTMP0 + FIRST_POSITION_TTMP + i, values[i]);
    }
  }

  void remove(ResidentWave wave) {
    waves.remove(wave.id);
    wave.workgroup.waves().remove(wave);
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
    return Optional.of(
        group.describeOverdueBarrier(MangledNames.plainName(launch.request().kernel().name())));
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

  private boolean hasWorkgroupsLeft() {
    return nextWorkgroup < launch.dispatch().workgroups().volume();
  }
}
