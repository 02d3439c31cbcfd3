package org.lanescope.simulator;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Address;
import org.lanescope.core.Allocation;
import org.lanescope.core.ExactWatching;
import org.lanescope.core.History;
import org.lanescope.core.Register;
import org.lanescope.core.Reversible;
import org.lanescope.core.StopReason;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveLane;
import org.lanescope.simulator.check.Checker;
import org.lanescope.simulator.history.Recorder;
import org.lanescope.simulator.history.Traveller;
import org.lanescope.simulator.memory.LocalMemory;

/**
 * The part of a {@link SimulatedTarget} that holds for the past as for the present: breakpoints,
 * watchpoints, the user's writes, and the travel between the two.
 */
abstract sealed class SimulatedHistory extends SimulatedState implements Reversible, ExactWatching
    permits SimulatedTarget {
  final Set<Long> breakpoints = new HashSet<>();
  private final SimulatedWatchpoints watchpoints = new SimulatedWatchpoints();

  abstract Recorder recorder();

  abstract Checker checker();

  @Override
  public void insertBreakpoint(long address) {
    breakpoints.add(address);
    device().ifPresent(found -> found.breakpointChanged(address));
  }

  @Override
  public void removeBreakpoint(long address) {
    breakpoints.remove(address);
    device().ifPresent(found -> found.breakpointChanged(address));
  }

  @Override
  public void insertWatchpoint(
      int id, long address, int size, org.lanescope.core.MemoryAccess access) {
    watchpoints.insert(id, () -> memory, address, size, access);
    observeAccesses();
  }

  @Override
  public void insertLdsWatchpoint(
      int id, WaveId wave, long offset, int size, org.lanescope.core.MemoryAccess access) {
    LocalMemory lds = require(wave).registers().memories().lds();
    watchpoints.insert(id, () -> scheduler().ldsOf(wave).orElse(lds), offset, size, access);
    observeAccesses();
  }

  @Override
  public void removeWatchpoint(int id) {
    watchpoints.remove(id);
    observeAccesses();
  }

  void observeAccesses() {
    device().ifPresent(found -> found.observe(watchpoints.ifNeeded()));
  }

  @Override
  public List<Access> watchedAccesses(WaveId wave) {
    return wave(wave).filter(found -> found.reasons().contains(StopReason.WATCHPOINT)).isPresent()
        ? watchpoints.lastAccessesOf(require(wave).registers())
        : List.of();
  }

  @Override
  public void writeScalar(WaveId wave, Register register, long value) {
    Cell cell = new Cell.OfRegister(new WaveLane(wave, 0), register);
    recorder().edit(cell, () -> writable(wave).writeScalar(register, value));
    checker().edited(wave);
  }

  @Override
  public void writeVector(WaveLane lane, Register register, int value) {
    Cell cell = new Cell.OfRegister(lane, register);
    recorder().edit(cell, () -> writable(lane.wave()).writeVector(register, lane.lane(), value));
    checker().edited(lane.wave());
  }

  private RegisterAccess writable(WaveId wave) {
    return registersOf(wave).orElseThrow(() -> noSuchWave(wave));
  }

  @Override
  public void writeMemory(@Nullable WaveLane scope, Address start, byte[] bytes) {
    byte[] copy = bytes.clone();
    Cell cell = new Cell.OfMemory(scope, start.resolved(), copy.length);
    recorder().edit(cell, () -> memoryAccess().write(scope, start, copy));
    checker().edited(scope, start, copy.length);
  }

  @Override
  public History history() {
    return recorder().history();
  }

  @Override
  public Optional<Allocation> unrecordedMemory() {
    return memory.sharedInUse();
  }

  private Traveller traveller() {
    return recorder().traveller();
  }

  @Override
  public WaveId executingAt(long moment) {
    return traveller().executingAt(moment);
  }

  @Override
  public Optional<Long> earlierInstruction(WaveId wave, long moment, long count) {
    return traveller().earlierInstruction(wave, moment, count);
  }

  @Override
  public Optional<Long> laterInstruction(WaveId wave, long moment, long count) {
    return traveller().laterInstruction(wave, moment, count);
  }

  @Override
  public boolean recallsStartOf(WaveId wave) {
    return traveller().recallsStartOf(wave);
  }

  @Override
  public boolean approach(long moment) {
    return traveller().approach(moment);
  }

  @Override
  public void keepMoment() {
    traveller().keepMoment();
  }

  @Override
  public void follow(WaveId wave, long until, Follower follower) {
    traveller().follow(wave, until, follower);
  }

  @Override
  public void replayStops(long until, Consumer<WaveId> stopped) {
    traveller().replayStops(until, stopped);
  }

  @Override
  public Optional<Write> replayWrites(long until, List<Cell> cells) {
    SimulatedDevice device = device().orElseThrow();
    WriteSearch search = new WriteSearch(scheduler(), device, cells);
    boolean inMemory = cells.stream().anyMatch(Cell.OfMemory.class::isInstance);
    device.replayInterpreter().observe(inMemory ? search : null);
    try {
      return search.replay(traveller(), history().now(), until);
    } finally {
      observeAccesses();
    }
  }

  @Override
  public Optional<WaveLane> nextWriter(WaveId wave, List<Cell> cells) {
    SimulatedDevice device = device().orElseThrow();
    device.replayInterpreter().observe(null);
    try {
      return new WriteSearch(scheduler(), device, cells).nextWriterIn(require(wave));
    } finally {
      observeAccesses();
    }
  }

  @Override
  public void stopAtBreakpoint(WaveId wave) {
    traveller().stand(wave, breakpoints);
  }

  @Override
  public void pauseAt(long moment) {
    traveller().pauseAt(moment);
  }
}
