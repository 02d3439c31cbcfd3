package org.lanescope.core;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A target that records its dispatch, and can be put back to any moment of that {@link History}.
 *
 * <p>In the past, resuming and stepping repeat what was recorded. So all waves move, also those
 * that are held, which pass their breakpoints; and the host hears nothing. A write ends the history
 * at that moment. The methods that travel need everything held, and leave it so.
 */
public interface Reversible extends ControlledTarget {
  /** Bytes of a register or of memory. */
  sealed interface Cell {
    /** The lane matters for a vector register only. */
    record OfRegister(WaveLane lane, Register register) implements Cell {}

    /** The scope is needed for every space but the global one. */
    record OfMemory(@Nullable WaveLane scope, Address start, int length) implements Cell {}
  }

  /**
   * A write to a cell.
   *
   * @param moment just before the instruction; for the user's write, just after it
   * @param writer null for the user
   */
  record Write(long moment, @Nullable WaveLane writer) {}

  /** Is shown a wave just before each of its instructions, and may read the target. */
  @FunctionalInterface
  interface Follower {
    /** The return addresses are those of the calls that the wave is inside, innermost first. */
    void before(long moment, long pc, long exec, List<Long> returnAddresses);
  }

  /** Start, now and end are the same while nothing is recorded. */
  History history();

  /**
   * A buffer in use during the record that the host can write meanwhile. Such writes are not
   * recorded, so a replay may differ from what happened.
   */
  Optional<Allocation> unrecordedMemory();

  /** Sets the most bytes that the record may take. Zero turns recording off. */
  void limitHistory(long bytes);

  /** The wave that executes the instruction at a moment before the history's end. */
  WaveId executingAt(long moment);

  /**
   * The moment of an earlier instruction of a wave: so many back from {@code moment}, or its
   * earliest in the history. Empty if it has none.
   */
  Optional<Long> earlierInstruction(WaveId wave, long moment, long count);

  /** The same, among the instructions from {@code moment} on. */
  Optional<Long> laterInstruction(WaveId wave, long moment, long count);

  /** Whether the wave's first instruction is part of the history, or is still to come. */
  boolean recallsStartOf(WaveId wave);

  /** Travels towards a moment for some milliseconds, and says whether it has been reached. */
  boolean approach(long moment);

  /** Makes this moment quick to come back to, and the waves then show the same reasons again. */
  void keepMoment();

  /** Replays up to a moment, and shows one wave on the way. */
  void follow(WaveId wave, long until, Follower follower);

  /** Replays up to a moment, and shows each wave while a breakpoint or a watchpoint stops it. */
  void replayStops(long until, Consumer<WaveId> stopped);

  /** Replays up to a moment, and gives the last write on the way to any of the cells. */
  Optional<Write> replayWrites(long until, List<Cell> cells);

  /** The lane in which the wave's next instruction writes any of the cells that are in memory. */
  Optional<WaveLane> nextWriter(WaveId wave, List<Cell> cells);

  /** Has a held wave count as stopped at its pc, so that it will pass a breakpoint there. */
  void stopAtBreakpoint(WaveId wave);

  /** Lets {@link #advance} repeat the past only up to this moment, until everything is held. */
  void pauseAt(long moment);
}
