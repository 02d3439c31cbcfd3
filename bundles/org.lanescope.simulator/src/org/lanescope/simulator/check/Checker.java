package org.lanescope.simulator.check;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.CheckKind;
import org.lanescope.core.Detection;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveLane;
import org.lanescope.isa.Instruction;
import org.lanescope.simulator.launch.Launch;
import org.lanescope.simulator.memory.GlobalMemory;
import org.lanescope.simulator.memory.Mapping;
import org.lanescope.simulator.run.Monitor;
import org.lanescope.simulator.schedule.Scheduler;
import org.lanescope.simulator.vector.Generation;
import org.lanescope.simulator.wave.Flow;
import org.lanescope.simulator.wave.Operation;
import org.lanescope.simulator.wave.Wavefront;

/** The checks of one simulated GPU: follows its dispatches, and learns what the host writes. */
public final class Checker implements Monitor {
  private final Scheduler scheduler;
  private final Regions regions;
  private final Reports reports = new Reports();
  private Set<CheckKind> kinds = Set.of();
  private @Nullable DispatchShadow dispatch;
  private @Nullable WaveShadow current;

  /** The dispatch whose past is unknown, as it was under way when the checks last changed. */
  private @Nullable Launch joinedLate;

  public Checker(GlobalMemory memory, Scheduler scheduler) {
    this.scheduler = scheduler;
    regions = new Regions(memory);
  }

  public boolean isOn() {
    return !kinds.isEmpty();
  }

  /** Says whether that is a change, after which all probes must be made again. */
  public boolean check(Set<CheckKind> wanted) {
    if (wanted.equals(kinds)) {
      return false;
    }
    kinds = Set.copyOf(wanted);
    if (!kinds.contains(CheckKind.UNINITIALIZED)) {
      regions.clear();
    }
    forgetDispatch();
    return true;
  }

  /**
   * Drops what is known of the running dispatch, whose waves may be replaced. Its registers and its
   * LDS then count as written, and its earlier accesses race with nothing.
   */
  public void forgetDispatch() {
    joinedLate = scheduler.launch().orElse(null);
    dispatch = null;
    current = null;
  }

  /** The host has a new buffer, in which nothing is written. */
  public void allocated(Mapping mapping) {
    if (kinds.contains(CheckKind.UNINITIALIZED)) {
      regions.addUnwritten(mapping);
    }
  }

  public void freed(Mapping mapping) {
    regions.remove(mapping);
  }

  /** The host has written these bytes of one mapping. */
  public void written(long address, long bytes) {
    if (isOn()) {
      regions.markWritten(address, bytes);
    }
  }

  /** The user has written memory. */
  public void edited(@Nullable WaveLane scope, Address start, int bytes) {
    Address place = start.resolved();
    WaveShadow wave = scope == null ? null : shadowOf(scope.wave());
    if (place.space() == AddressSpace.GLOBAL) {
      written(place.offset(), bytes);
    } else if (wave != null && place.space() == AddressSpace.LOCAL) {
      wave.group.lds.markWritten(place.offset(), bytes);
    } else if (wave != null) {
      wave.taints = null;
    }
  }

  /** The user has written a register of the wave. */
  public void edited(WaveId id) {
    WaveShadow wave = shadowOf(id);
    if (wave != null) {
      wave.taints = null;
    }
  }

  public List<Detection> detections() {
    return reports.all();
  }

  public List<Detection> detectionsAt(WaveId id) {
    WaveShadow wave = shadowOf(id);
    return wave == null || !wave.isAtDetections() ? List.of() : wave.detections();
  }

  private @Nullable WaveShadow shadowOf(WaveId id) {
    return scheduler.wave(id).map(wave -> shadowOf(wave.registers())).orElse(null);
  }

  private @Nullable WaveShadow shadowOf(Wavefront wave) {
    return dispatch == null ? null : dispatch.find(wave);
  }

  @Override
  public Probe probe(long address, Instruction instruction, Operation operation) {
    Generation generation = current().dispatch.generation;
    return new InstructionProbe(
        this, address, instruction, new Examinations(kinds, generation).of(instruction, operation));
  }

  /** The wave whose turn it is. */
  WaveShadow current() {
    return Objects.requireNonNull(current);
  }

  @Override
  public boolean beginTurn(Wavefront wave) {
    WaveShadow shadow = shadowOf(wave);
    current = shadow == null ? meet(wave) : shadow;
    return current.beginTurn();
  }

  private WaveShadow meet(Wavefront wave) {
    Launch launch = scheduler.launch().orElseThrow();
    if (dispatch == null || dispatch.launch != launch) {
      regions.beginDispatch();
      dispatch = new DispatchShadow(launch, kinds, regions, reports);
      dispatch.admitAll(scheduler.waves(), launch == joinedLate);
    } else {
      dispatch.admitNew(scheduler);
    }
    return Objects.requireNonNull(dispatch.find(wave));
  }

  @Override
  public void endTurn(Flow flow) {
    WaveShadow wave = current();
    if (flow == Flow.BARRIER) {
      wave.group.arrive(wave);
    } else if (flow == Flow.END) {
      wave.dispatch.remove(wave);
    }
  }

  @Override
  public boolean holds(Wavefront wave) {
    WaveShadow shadow = shadowOf(wave);
    return shadow != null && shadow.isAtDetections();
  }
}
