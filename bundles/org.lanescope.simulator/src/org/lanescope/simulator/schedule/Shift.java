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

  /**
   * A thread takes neighbouring workgroups together while they are this short, as their data share
   * cache lines.
   */
  private static final int BATCH_INSTRUCTIONS = 2 * Scheduler.TURN_INSTRUCTIONS;

  private static final int LARGEST_BATCH = 16;

  private final RunningDispatch dispatch;
  private final int threads;
  private final BooleanSupplier timeIsUp;
  private final Deque<Workgroup> paused;
  private final List<ResidentWave> interrupted = new ArrayList<>();
  private long room;

  /** Takes over the resident workgroups, none of whose waves is held. */
  Shift(RunningDispatch dispatch, int threads, BooleanSupplier timeIsUp) {
    this.threads = threads;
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
    List<Workgroup> batch = new ArrayList<>();
    exchange(batch, 1, false);
    while (!batch.isEmpty()) {
      long each = runBatch(batch, interpreter, ended) / batch.size() + 1;
      int wanted = Math.clamp(BATCH_INSTRUCTIONS / each, 1, LARGEST_BATCH);
      exchange(batch, wanted, timeIsUp.getAsBoolean());
    }
    return interpreter.clock();
  }

  /** Gives the number of instructions executed. */
  private long runBatch(List<Workgroup> batch, Interpreter interpreter, Deque<Wavefront> ended) {
    long start = interpreter.clock();
    for (int i = 0; i < batch.size(); i++) {
      runSlice(batch.get(i), interpreter, ended);
    }
    return interpreter.clock() - start;
  }

  /** Takes back a thread's workgroups, and gives it the next ones, unless its shift is over. */
  private synchronized void exchange(List<Workgroup> batch, int wanted, boolean over) {
    boolean unfinished = false;
    for (Workgroup last : batch) {
      if (last.waves().isEmpty()) {
        dispatch.retire(last);
        room++;
      } else {
        unfinished = true;
        paused.add(last);
      }
    }
    batch.clear();
    if (over || !interrupted.isEmpty()) {
      return;
    }
    if (unfinished || paused.isEmpty()) {
      // Other threads need their share of the room.
      long count = Math.min(wanted, Math.ceilDiv(room, threads));
      for (; batch.size() < count && dispatch.hasWorkgroupsLeft(); room--) {
        batch.add(dispatch.claimWorkgroup());
      }
    }
    if (batch.isEmpty() && !paused.isEmpty()) {
      batch.add(paused.remove());
    }
  }

  private void runSlice(Workgroup group, Interpreter interpreter, Deque<Wavefront> ended) {
    List<ResidentWave> waves = group.waves();
    if (waves.isEmpty()) {
      dispatch.populate(group, ended::poll);
      waves.forEach(ResidentWave::release);
    }
    interpreter.catchUp(group.lastClock());
    long end = interpreter.clock() + SLICE_INSTRUCTIONS;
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
