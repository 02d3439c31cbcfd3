package org.lanescope.simulator.history;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Reversible;
import org.lanescope.core.StopReason;
import org.lanescope.core.WaveId;
import org.lanescope.simulator.schedule.Replay;
import org.lanescope.simulator.schedule.ResidentWave;
import org.lanescope.simulator.wave.Flow;
import org.lanescope.simulator.wave.Wavefront;

/**
 * Travels in a recorded dispatch, and shows what happens on the way, as {@link Reversible} says.
 */
public final class Traveller {
  private final Tape tape;
  private final Player player;
  private final Replay replay;

  /** Stands around each instruction of a wave, and must execute it once. */
  @FunctionalInterface
  public interface Escort {
    void around(long moment, ResidentWave wave, Runnable instruction);
  }

  Traveller(Tape tape, Player player) {
    this.tape = tape;
    this.player = player;
    replay = tape.replay;
  }

  public WaveId executingAt(long moment) {
    return tape.script.waveAt(moment);
  }

  public Optional<Long> earlierInstruction(WaveId wave, long moment, long count) {
    long from = Math.max(tape.start(), tape.script.startOf(replay.workgroupOf(wave)));
    return tape.script.earlier(wave, from, moment, count);
  }

  public Optional<Long> laterInstruction(WaveId wave, long moment, long count) {
    return tape.script.later(wave, moment, tape.end(), count);
  }

  public boolean recallsStartOf(WaveId wave) {
    return tape.history().whole() || tape.script.startOf(replay.workgroupOf(wave)) > tape.start();
  }

  public boolean approach(long moment) {
    return player.approach(moment);
  }

  public void keepMoment() {
    player.keepMoment();
  }

  public void pauseAt(long moment) {
    player.pauseAt(moment);
  }

  public void stand(WaveId wave, Set<Long> breakpoints) {
    replay
        .wave(wave)
        .ifPresent(
            found ->
                replay.stand(
                    found,
                    breakpoints.contains(found.registers().pc())
                        ? StopReason.BREAKPOINT
                        : StopReason.SINGLE_STEP));
  }

  /** Replays, with an escort for one wave if there is one. */
  public void escort(@Nullable WaveId id, long until, Escort escort) {
    player.play(
        until,
        (wave, budget) -> {
          if (wave.id().equals(id)) {
            escort.around(replay.now(), wave, () -> runOne(wave));
          } else {
            replay.run(wave, budget);
          }
        });
  }

  private void runOne(ResidentWave wave) {
    if (replay.run(wave, 1) == Flow.BREAKPOINT) {
      replay.run(wave, 1);
    }
  }

  public void follow(WaveId id, long until, Reversible.Follower follower) {
    escort(
        id,
        until,
        new Escort() {
          private List<Long> calls = List.of();

          @Override
          public void around(long moment, ResidentWave wave, Runnable instruction) {
            Wavefront registers = wave.registers();
            if (registers.calls().depth() != calls.size()) {
              calls = registers.calls().innermostFirst();
            }
            follower.before(moment, registers.pc(), registers.exec(), calls);
            instruction.run();
          }
        });
  }

  public void replayStops(long until, Consumer<WaveId> stopped) {
    replay.apply(Replay.Controls.NONE);
    player.play(
        until,
        (wave, budget) -> {
          Flow flow = replay.run(wave, budget);
          if (flow == Flow.BREAKPOINT || flow == Flow.WATCHPOINT) {
            StopReason reason =
                flow == Flow.BREAKPOINT ? StopReason.BREAKPOINT : StopReason.WATCHPOINT;
            replay.show(wave, reason, () -> stopped.accept(wave.id()));
          }
        });
  }

  /** The moment of the last edit of a cell that passes a test, in {@code (after, until]}. */
  public Optional<Long> lastEdit(long after, long until, Predicate<Reversible.Cell> test) {
    long from = after == tape.start() ? after - 1 : after;
    return tape.script.editsIn(from, until).descendingMap().entrySet().stream()
        .filter(entry -> entry.getValue().stream().map(Script.Edit::cell).anyMatch(test))
        .map(Map.Entry::getKey)
        .findFirst();
  }
}
