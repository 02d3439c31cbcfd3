package org.lanescope.core;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A source of GPU state. What else a target can do, it says by the other interfaces that it
 * implements: {@link ControlledTarget}, {@link CallTracking}, {@link Watching} and {@link
 * AllocationTracking}.
 *
 * <p>One thread uses a target. Reads do not throw: what cannot be read, a wave that has ended
 * included, is unavailable with a reason.
 */
public interface Target extends AutoCloseable {
  /** More than any GPU gives a workgroup, so a read of this length gets all of its LDS. */
  int MAX_LDS_BYTES = 1 << 20;

  /** Empty until the target knows its architecture. */
  List<Agent> agents();

  List<Queue> queues();

  /** The dispatches that have started and not finished. */
  List<Dispatch> dispatches();

  List<LoadedCodeObject> codeObjects();

  /** The resident waves, by rising id. */
  List<Wave> waves();

  /** Takes constant time, as stepping calls it after every instruction. */
  Optional<Wave> wave(WaveId id);

  /** A log knows this also of a wave whose position it does not. */
  default Optional<DispatchId> dispatchOf(Wave wave) {
    return wave.position().known().map(WavePosition::dispatch);
  }

  /** The registers that the wave has, in the order of their kinds and then their indices. */
  List<Register> registers(WaveId wave);

  /** A scalar register, zero-extended. */
  Reading<Long> readScalar(WaveId wave, Register register);

  /** A copy of a vector register, one element for each lane. */
  Reading<int[]> readVector(WaveId wave, Register register);

  /** One lane of a vector register. A log may hold some lanes of one that it lacks as a whole. */
  default Reading<Integer> readLane(WaveLane lane, Register register) {
    return readVector(lane.wave(), register).map(lanes -> lanes[lane.lane()]);
  }

  /**
   * Reads memory. Code reads as it was before any breakpoint was inserted.
   *
   * @param scope needed for every space but the global one
   */
  MemoryBlock readMemory(@Nullable WaveLane scope, Address start, int length);

  /** Whether it has the program's buffers, so that an address that cannot be read is a bad one. */
  default boolean holdsGlobalMemory() {
    return true;
  }

  /** Ends a program that the target started, and frees everything. May be called again. */
  @Override
  void close();
}
