package org.lanescope.simulator.schedule;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.lanescope.simulator.device.DeviceException;
import org.lanescope.simulator.run.Interpreter;
import org.lanescope.simulator.wave.Flow;
import org.lanescope.simulator.wave.WaveFault;
import org.lanescope.simulator.wave.Wavefront;

/**
 * A while in which several threads run the workgroups of a dispatch. They only compute: a wave that
 * faults, traps or calls the host ends the shift, and is left to the scheduler.
 */
final class Shift {
  /**
   * What a workgroup executes before it makes way. It may be waiting for one that has not started,
   * so another one then starts, if there is room.
   */
  private static final int SLICE_INSTRUCTIONS = 32 * Scheduler.TURN_INSTRUCTIONS;

  private final RunningDispatch dispatch;
  private final BooleanSupplier timeIsUp;
  private final Deque<Workgroup> paused;
  private final List<ResidentWave> interrupted = new ArrayList<>();
  private long room;

  /** Takes over the resident workgroups, none of whose waves is held. */
  Shift(RunningDispatch dispatch, BooleanSupplier timeIsUp) {
    this.dispatch = dispatch;
    this.timeIsUp = timeIsUp;
    paused = new ArrayDeque<>(dispatch.lendWorkgroups());
    room = dispatch.mostResidentWorkgroups() - paused.size();
  }

  /** The workgroups that have started and not ended, once all threads are done. */
  Collection<Workgroup> unfinished() {
    return paused;
  }

  /** The waves that need the scheduler, once all threads are done. */
  List<ResidentWave> interrupted() {
    return interrupted;
  }

  /** Runs workgroups on this thread until the shift is over, and gives the clock's last reading. */
  long work() {
    Interpreter interpreter = dispatch.interpreter().fork();
    Deque<Wavefront> ended = new ArrayDeque<>();
    Workgroup group = exchange(null, false);
    while (group != null) {
      if (group.waves().isEmpty()) {
        dispatch.populate(group, ended::poll);
        group.waves().forEach(ResidentWave::release);
      }
      interpreter.catchUp(group.lastClock());
      runSlice(group, interpreter, ended);
      group = exchange(group, timeIsUp.getAsBoolean());
    }
    return interpreter.clock();
  }

  /** Takes back a thread's workgroup, and gives it the next one, unless its shift is over. */
  private synchronized @Nullable Workgroup exchange(@Nullable Workgroup last, boolean over) {
    boolean unfinished = false;
    if (last != null && !last.waves().isEmpty()) {
      unfinished = true;
      paused.add(last);
    } else if (last != null) {
      dispatch.retire(last);
      room++;
    }
    if (over || !interrupted.isEmpty()) {
      return null;
    }
    if ((unfinished || paused.isEmpty()) && room > 0 && dispatch.hasWorkgroupsLeft()) {
      room--;
      return dispatch.claimWorkgroup();
    }
    return paused.poll();
  }

  private void runSlice(Workgroup group, Interpreter interpreter, Deque<Wavefront> ended) {
    long end = interpreter.clock() + SLICE_INSTRUCTIONS;
    List<ResidentWave> waves = group.waves();
    while (!waves.isEmpty() && interpreter.clock() < end) {
      for (int i = 0; i < waves.size(); ) {
        ResidentWave wave = waves.get(i);
        Flow flow = wave.atBarrier ? Flow.CONTINUE : runTurn(wave, interpreter);
        if (flow == Flow.END) {
          ended.push(waves.remove(i).registers);
        } else if (flow == Flow.BARRIER) {
          group.arrive(wave, interpreter.clock());
          i++;
        } else if (flow == Flow.CONTINUE) {
          i++;
        } else {
          interrupt(wave, flow);
          return;
        }
      }
      group.openBarrier();
    }
  }

  /** Gives null for a fault. That has changed nothing, so the scheduler will meet it again. */
  private static @Nullable Flow runTurn(ResidentWave wave, Interpreter interpreter) {
    long start = interpreter.clock();
    try {
      return interpreter.run(wave.registers, Scheduler.TURN_INSTRUCTIONS, false);
    } catch (WaveFault | DeviceException _) {
      return null;
    } finally {
      wave.workgroup.countExecuted(start, interpreter.clock());
    }
  }

  private synchronized void interrupt(ResidentWave wave, @Nullable Flow flow) {
    wave.unfollowed = flow;
    interrupted.add(wave);
  }
}
