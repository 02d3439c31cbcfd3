package org.lanescope.simulator;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Address;
import org.lanescope.core.Agent;
import org.lanescope.core.Allocation;
import org.lanescope.core.AllocationTracking;
import org.lanescope.core.CallTracking;
import org.lanescope.core.Checking;
import org.lanescope.core.Dispatch;
import org.lanescope.core.DispatchId;
import org.lanescope.core.FaultReporting;
import org.lanescope.core.GpuFault;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.LoadedCodeObject;
import org.lanescope.core.MemoryBlock;
import org.lanescope.core.Queue;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;
import org.lanescope.core.StartTracking;
import org.lanescope.core.StopReason;
import org.lanescope.core.Target;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveLane;
import org.lanescope.simulator.launch.Launch;
import org.lanescope.simulator.memory.GlobalMemory;
import org.lanescope.simulator.schedule.ResidentWave;
import org.lanescope.simulator.schedule.Scheduler;

/** The half of a {@link SimulatedTarget} that only reads. */
abstract sealed class SimulatedState
    implements Target, FaultReporting, CallTracking, StartTracking, AllocationTracking, Checking
    permits SimulatedHistory {
  final GlobalMemory memory = new GlobalMemory();

  @Override
  public List<Agent> agents() {
    return device().map(SimulatedDevice::agents).orElse(List.of());
  }

  @Override
  public List<Queue> queues() {
    return device().map(SimulatedDevice::queues).orElse(List.of());
  }

  @Override
  public List<Dispatch> dispatches() {
    return scheduler().launch().map(Launch::dispatch).stream().toList();
  }

  @Override
  public long startedWorkgroups(DispatchId dispatch) {
    return scheduler().startedWorkgroups();
  }

  @Override
  public List<LoadedCodeObject> codeObjects() {
    return device().map(SimulatedDevice::codeObjects).orElse(List.of());
  }

  @Override
  public List<Allocation> allocations() {
    return device().map(SimulatedDevice::allocations).orElse(List.of());
  }

  @Override
  public List<Wave> waves() {
    return scheduler().waves().stream().map(this::snapshot).toList();
  }

  @Override
  public Optional<Wave> wave(WaveId id) {
    return scheduler().wave(id).map(this::snapshot);
  }

  @Override
  public List<Long> returnAddresses(WaveId wave) {
    return scheduler()
        .wave(wave)
        .map(found -> found.registers().calls().innermostFirst())
        .orElse(List.of());
  }

  @Override
  public List<Register> registers(WaveId wave) {
    return registersOf(wave).map(RegisterAccess::all).orElse(List.of());
  }

  @Override
  public Reading<Long> readScalar(WaveId wave, Register register) {
    return registersOf(wave)
        .map(found -> found.readScalar(register))
        .orElseGet(() -> Reading.unavailable(notResident(wave)));
  }

  @Override
  public Reading<int[]> readVector(WaveId wave, Register register) {
    return registersOf(wave)
        .map(found -> found.readVector(register))
        .orElseGet(() -> Reading.unavailable(notResident(wave)));
  }

  @Override
  public MemoryBlock readMemory(@Nullable WaveLane scope, Address start, int length) {
    return memoryAccess().read(scope, start, length);
  }

  /** Each wave's own fault says it all. */
  @Override
  public List<GpuFault> faults() {
    return List.of();
  }

  @Override
  public boolean memoryFaultsAreExact() {
    return true;
  }

  private Wave snapshot(ResidentWave wave) {
    Wave plain = wave.snapshot(scheduler().launch().orElseThrow().dispatch().agent());
    boolean found =
        plain.reasons().contains(StopReason.BREAKPOINT) && !detectionsAt(wave.id()).isEmpty();
    return found ? plain.heldByCheck() : plain;
  }

  /** Empty until the program has chosen an architecture. */
  abstract Optional<SimulatedDevice> device();

  abstract Scheduler scheduler();

  Optional<RegisterAccess> registersOf(WaveId id) {
    return device()
        .flatMap(found -> scheduler().wave(id).map(wave -> new RegisterAccess(found.chip(), wave)));
  }

  ResidentWave require(WaveId id) {
    return scheduler().wave(id).orElseThrow(() -> noSuchWave(id));
  }

  static String notResident(WaveId id) {
    return "wave %s has ended or not started".formatted(id);
  }

  static LanescopeException noSuchWave(WaveId id) {
    return new LanescopeException("Wave %s has ended or not started.".formatted(id));
  }

  MemoryAccess memoryAccess() {
    return new MemoryAccess(memory, scheduler());
  }
}
