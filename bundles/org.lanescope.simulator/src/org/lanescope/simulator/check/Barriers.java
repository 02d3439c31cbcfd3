package org.lanescope.simulator.check;

import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.CheckKind;
import org.lanescope.core.LaneMask;
import org.lanescope.core.Wording;

/** Finds divergent barriers: those that some work-items of a workgroup do not come to. */
final class Barriers {
  private static final String REACHED = "reached";

  private Barriers() {}

  /** Before a wave executes a barrier. */
  static void checkArrival(WaveShadow wave) {
    long active = wave.registers.exec();
    WaveShadow waiting = wave.group.waiting();
    if ((wave.launched & ~active) != 0) {
      report(wave, wave.deed(REACHED, active), null, () -> missingLanes(wave, active));
    } else if (wave.group.waves.size() < wave.dispatch.wavesPerGroup) {
      report(wave, wave.deed(REACHED, active), null, () -> endedWaves(wave, null));
    } else if (waiting != null && !wave.site().equals(waiting.barrier)) {
      report(
          wave,
          wave.deed(REACHED, active),
          arrivalOf(waiting),
          () -> "it is divergent: " + name(waiting) + " waits at another barrier");
    }
  }

  /** Before a wave ends. The finding is at the barrier, in a wave that waits there. */
  static void checkEnd(WaveShadow wave) {
    WaveShadow waiting = wave.group.waiting();
    if (waiting != null && (waiting.launched & ~waiting.registers.exec()) == 0) {
      report(wave, arrivalOf(waiting), null, () -> endedWaves(wave, wave));
    }
  }

  static Deed arrivalOf(WaveShadow waiting) {
    return new Deed(
        REACHED,
        waiting.number,
        waiting.firstLane(waiting.registers.exec()),
        Objects.requireNonNull(waiting.barrier));
  }

  private static void report(
      WaveShadow wave, Deed deed, @Nullable Deed earlier, Supplier<String> summary) {
    wave.report(CheckKind.BARRIER, deed, earlier, null, summary);
  }

  private static String missingLanes(WaveShadow wave, long active) {
    LaneMask missing = new LaneMask(wave.launched & ~active, wave.registers.size());
    return "it is divergent: wave %s comes without %s %s, from work-item %s on"
        .formatted(
            wave.dispatch.idOf(wave.number),
            missing.count() == 1 ? "lane" : "lanes",
            Wording.ranges(missing.lanes().boxed().toList()),
            wave.dispatch.workItemOf(wave.number, wave.firstLane(missing.bits())));
  }

  private static String endedWaves(WaveShadow wave, @Nullable WaveShadow ending) {
    GroupShadow group = wave.group;
    long first = group.firstWave;
    while (isResident(group, first, ending)) {
      first++;
    }
    int others = wave.dispatch.wavesPerGroup - group.waves.size() - (ending == null ? 1 : 0);
    return "it is divergent: %s%s without reaching it"
        .formatted(
            name(wave.dispatch, first), others == 0 ? " ends" : " and " + others + " more end");
  }

  private static boolean isResident(GroupShadow group, long number, @Nullable WaveShadow ending) {
    return group.waves.stream().anyMatch(wave -> wave.number == number && wave != ending);
  }

  static String name(WaveShadow wave) {
    return name(wave.dispatch, wave.number);
  }

  private static String name(DispatchShadow dispatch, long wave) {
    int lanes = dispatch.launch.request().kernel().waveSize();
    long left =
        dispatch.launch.dispatch().workgroupSize().volume() - wave % dispatch.wavesPerGroup * lanes;
    return "wave %s (work-items %s to %s)"
        .formatted(
            dispatch.idOf(wave),
            dispatch.workItemOf(wave, 0),
            dispatch.workItemOf(wave, (int) Math.min(left, lanes) - 1));
  }
}
