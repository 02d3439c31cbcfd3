package org.lanescope.simulator.history;

import java.util.function.LongSupplier;
import org.lanescope.core.History;
import org.lanescope.core.WaveId;
import org.lanescope.simulator.schedule.Replay;
import org.lanescope.simulator.schedule.SavedDispatch;
import org.lanescope.simulator.schedule.SavedWorkgroup;

/** The record of one dispatch, which is kept within a budget by thinning and then by forgetting. */
final class Tape {
  /** A step back replays up to this many instructions, which takes some tens of milliseconds. */
  private static final long SHORTEST_INTERVAL = 1 << 19;

  /** Copying this many bytes costs a few hundredths of what a vector instruction does. */
  private static final int BYTES_PER_INSTRUCTION = 8;

  /** Fresh memory is most of what recording costs, so a run keeps fewer than a search does. */
  private static final int MOST_WHILE_RECORDING = 10;

  private static final int MOST_CHECKPOINTS = 32;

  /** With fewer than these, older history is given up before gaps are widened. */
  private static final int FEW_CHECKPOINTS = 6;

  final Replay replay;
  final Checkpoints checkpoints;
  final Script script;

  /** A moment whose checkpoint is not thinned out. */
  long kept = -1;

  /** What the vector registers of the resident waves take. */
  private final LongSupplier registerBytes;

  private long budget;
  private long end;
  private long interval = SHORTEST_INTERVAL;
  private long nextCheckpoint;
  private boolean whole;

  /** Begins where the dispatch is. */
  Tape(Replay replay, Checkpoints checkpoints, LongSupplier registerBytes, long budget) {
    this.registerBytes = registerBytes;
    this.replay = replay;
    this.checkpoints = checkpoints;
    this.budget = budget;
    script = new Script(checkpoints.spares);
    end = replay.now();
    whole = replay.startedWorkgroups() == 0;
    script.addStarts(end, replay.startedWorkgroups());
    checkpoint();
  }

  History history() {
    return new History(start(), replay.now(), end, whole, bytes(), budget);
  }

  long start() {
    return checkpoints.moment(0);
  }

  long end() {
    return end;
  }

  /** How many instructions lie between checkpoints as they are made: a power of two. */
  long interval() {
    return interval;
  }

  private long bytes() {
    return checkpoints.bytes() + script.bytes();
  }

  void setBudget(long bytes) {
    budget = bytes;
  }

  /** Notes a turn of the present, and says whether the budget can still be kept. */
  boolean addTurn(WaveId wave, long start) {
    end = replay.now();
    if (end > start) {
      script.addTurn(start, wave);
    }
    if (end >= nextCheckpoint && !postponeForCrowd()) {
      checkpoint();
    }
    return bytes() <= budget || makeRoom();
  }

  /**
   * The first interval is chosen before any wave has started, and is too short for thousands. If
   * they cannot fit the budget, the checkpoint is made, which shows that.
   */
  private boolean postponeForCrowd() {
    long bytes = registerBytes.getAsLong();
    long due = intervalFor(bytes);
    if (due <= interval || bytes > budget) {
      return false;
    }
    nextCheckpoint += due - interval;
    interval = due;
    return true;
  }

  private static long intervalFor(long bytes) {
    return Math.max(SHORTEST_INTERVAL, Long.highestOneBit(bytes / BYTES_PER_INSTRUCTION));
  }

  void checkpoint() {
    long now = replay.now();
    SavedDispatch saved = replay.save(checkpoints.spares::ints);
    checkpoints.add(now, saved);
    long size = saved.workgroups().stream().mapToLong(SavedWorkgroup::bytes).sum();
    interval = intervalFor(size);
    if (!replay.isInCharge()) {
      nextCheckpoint = now + interval;
    }
    thin();
    checkpoints.spares.keepWithin(Math.max(budget / 2, budget - bytes()));
  }

  private void thin() {
    int most = kept < 0 ? MOST_WHILE_RECORDING : MOST_CHECKPOINTS;
    boolean possible = true;
    while (possible
        && (checkpoints.count() > most
            || checkpoints.workgroupBytes() > budget / 2
            || checkpoints.count() > FEW_CHECKPOINTS && bytes() > budget)) {
      possible = checkpoints.thin(replay.now(), kept);
    }
  }

  private boolean makeRoom() {
    thin();
    while (bytes() > budget && start() < end) {
      if (checkpoints.count() == 1) {
        checkpoint();
      }
      forgetUpTo(checkpoints.moment(1));
    }
    return bytes() <= budget;
  }

  /** Starts again at the present. */
  void forgetPast() {
    checkpoint();
    forgetUpTo(end);
  }

  private void forgetUpTo(long moment) {
    while (start() < moment) {
      checkpoints.remove(0);
    }
    script.cutBefore(moment);
    whole = false;
  }

  /** Makes the moment that the replay is at the present. */
  void forgetFuture() {
    end = replay.now();
    checkpoints.cutFuture();
    script.cutAfter(end);
    nextCheckpoint = checkpoints.moment(checkpoints.count() - 1) + interval;
    replay.handOver();
  }

  /** Gives all memory to the next dispatch's tape. */
  void discard() {
    checkpoints.clear();
    script.cutAfter(-1);
  }
}
