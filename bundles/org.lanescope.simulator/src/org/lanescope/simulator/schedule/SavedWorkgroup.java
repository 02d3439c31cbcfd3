package org.lanescope.simulator.schedule;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.lanescope.simulator.memory.LocalMemory;
import org.lanescope.simulator.wave.Wavefront;

/** The whole state of a workgroup at one moment, which it can be given again and again. */
public final class SavedWorkgroup {
  /** Roughly what the objects of a saved wave take, besides its registers. */
  private static final int WAVE_OVERHEAD = 256;

  private final Workgroup group;
  private final Workgroup.Counters counters;
  private final List<SavedWave> waves;
  private final int[] lds;
  private final long bytes;

  private record SavedWave(ResidentWave wave, boolean atBarrier, Wavefront.Saved registers) {}

  private SavedWorkgroup(Workgroup group, IntFunction<int[]> room) {
    this.group = group;
    counters = group.counters();
    waves =
        group.waves().stream()
            .map(wave -> new SavedWave(wave, wave.atBarrier, wave.registers.save(room)))
            .toList();
    lds = lds().save(room);
    bytes =
        (long) lds.length * Integer.BYTES
            + waves.stream().mapToLong(wave -> wave.registers().bytes() + WAVE_OVERHEAD).sum();
  }

  /** Checkpoints share the state of a workgroup that has not changed between them. */
  static SavedWorkgroup of(Workgroup group, IntFunction<int[]> room) {
    SavedWorkgroup saved = group.unchangedSince;
    if (saved == null) {
      saved = new SavedWorkgroup(group, room);
      group.unchangedSince = saved;
    }
    return saved;
  }

  public long bytes() {
    return bytes;
  }

  /** Gives away its arrays, once it will not be restored again. */
  public void dissolve(Consumer<int[]> spare) {
    if (group.unchangedSince == this) {
      group.unchangedSince = null;
    }
    spare.accept(lds);
    for (SavedWave saved : waves) {
      spare.accept(saved.registers().registers());
      spare.accept(saved.registers().scratch());
    }
  }

  private LocalMemory lds() {
    return waves.getFirst().wave().registers.memories().lds();
  }

  /** The waves are the same objects as when they were saved. */
  Workgroup restore() {
    if (group.unchangedSince != this) {
      group.restore(counters);
      group.waves().clear();
      for (SavedWave saved : waves) {
        saved.wave().atBarrier = saved.atBarrier();
        saved.wave().registers.restore(saved.registers());
        group.waves().add(saved.wave());
      }
      lds().restore(lds);
      group.unchangedSince = this;
    }
    return group;
  }
}
