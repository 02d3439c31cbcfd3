package org.lanescope.simulator.schedule;

import java.util.List;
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

  private SavedWorkgroup(Workgroup group) {
    this.group = group;
    counters = group.counters();
    waves =
        group.waves().stream()
            .map(wave -> new SavedWave(wave, wave.atBarrier, wave.registers.save()))
            .toList();
    lds = lds().save();
    bytes =
        (long) lds.length * Integer.BYTES
            + waves.stream().mapToLong(wave -> wave.registers().bytes() + WAVE_OVERHEAD).sum();
  }

  /** Checkpoints share the state of a workgroup that has not changed between them. */
  static SavedWorkgroup of(Workgroup group) {
    SavedWorkgroup saved = group.unchangedSince;
    if (saved == null) {
      saved = new SavedWorkgroup(group);
      group.unchangedSince = saved;
    }
    return saved;
  }

  public long bytes() {
    return bytes;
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
