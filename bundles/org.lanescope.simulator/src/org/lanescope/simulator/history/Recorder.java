package org.lanescope.simulator.history;

import java.util.Collection;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.History;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Reversible;
import org.lanescope.core.WaveId;
import org.lanescope.simulator.memory.GlobalMemory;
import org.lanescope.simulator.run.Interpreter;
import org.lanescope.simulator.schedule.Journal;
import org.lanescope.simulator.schedule.Replay;
import org.lanescope.simulator.schedule.ResidentWave;
import org.lanescope.simulator.schedule.Scheduler;
import org.lanescope.simulator.wave.RegisterShape;

/** Records each dispatch while it has a budget, and travels in the one that runs. */
public final class Recorder implements Journal {
  /** The heap must also hold the waves themselves, and what the debugger knows. */
  private static final long MOST_BYTES = Runtime.getRuntime().maxMemory() / 2;

  private final Scheduler scheduler;
  private final GlobalMemory memory;
  private final Consumer<String> notices;
  private final Runnable newFuture;
  private @Nullable Interpreter interpreter;
  private @Nullable Checkpoints checkpoints;
  private @Nullable Reel reel;
  private long budget;
  private boolean freed;
  private boolean toldOfSize;

  private record Reel(Tape tape, Player player) {}

  /** {@code newFuture} is told when the present is put back to a past moment. */
  public Recorder(
      Scheduler scheduler, GlobalMemory memory, Consumer<String> notices, Runnable newFuture) {
    this.scheduler = scheduler;
    this.memory = memory;
    this.notices = notices;
    this.newFuture = newFuture;
  }

  /** Gives it the interpreter for its replays, before the first dispatch. */
  public void replayOn(Interpreter own) {
    interpreter = own;
  }

  public History history() {
    return reel == null ? new History(0, 0, 0, false, 0, budget) : reel.tape().history();
  }

  /** In the past, turning recording off makes that moment the present. */
  public void limit(long bytes) {
    budget = Math.min(bytes, MOST_BYTES);
    scheduler.tell(budget > 0 ? this : Journal.NONE);
    if (reel == null) {
      dispatchStarted();
    } else if (budget > 0) {
      reel.tape().setBudget(budget);
    } else {
      reel.player().makePresent();
      dispatchEnded();
    }
    if (budget == 0) {
      checkpoints = null;
    }
  }

  @Override
  public void dispatchStarted() {
    Replay replay = interpreter == null ? null : scheduler.replayOn(interpreter).orElse(null);
    if (budget > 0 && replay != null) {
      memory.forgetUseOfShared();
      checkpoints = checkpoints == null ? new Checkpoints(memory) : checkpoints;
      Tape tape = new Tape(replay, checkpoints, this::registerBytes, budget);
      reel = new Reel(tape, new Player(tape, newFuture));
    }
  }

  /** The waves of a dispatch all have one shape. */
  private long registerBytes() {
    Collection<ResidentWave> waves = scheduler.waves();
    if (waves.isEmpty()) {
      return 0;
    }
    RegisterShape shape = waves.iterator().next().registers().shape();
    return (long) waves.size() * (shape.vgprs() + shape.agprs()) * shape.waveSize() * Integer.BYTES;
  }

  @Override
  public void dispatchEnded() {
    if (reel != null) {
      reel.tape().discard();
      reel = null;
    }
    freed = false;
  }

  @Override
  public void workgroupsStarted(long count) {
    if (reel != null) {
      reel.tape().script.addStarts(reel.tape().replay.now(), count);
    }
  }

  @Override
  public void turnEnded(WaveId wave, long start) {
    if (reel == null) {
      return;
    }
    if (!reel.tape().addTurn(wave, start)) {
      giveUp();
    } else if (freed) {
      reel.tape().forgetPast();
      freed = false;
    }
  }

  private void giveUp() {
    dispatchEnded();
    if (!toldOfSize) {
      toldOfSize = true;
      notices.accept(
          "This dispatch is not recorded, as its resident waves take more than the history's limit"
              + " of %d bytes. To go back in it, raise that with \"set history-limit\"."
                  .formatted(budget));
    }
  }

  @Override
  public long once(LongSupplier effect) {
    if (reel != null && isReplaying()) {
      return reel.player().answer();
    }
    long answer = effect.getAsLong();
    if (reel != null) {
      reel.tape().script.addAnswer(reel.tape().replay.now(), answer);
    }
    return answer;
  }

  @Override
  public void freed() {
    freed = true;
  }

  /** Makes a write of the user's, which may throw, and which ends the history at this moment. */
  public void edit(Reversible.Cell cell, Runnable write) {
    if (reel != null && history().now() == history().end()) {
      reel.player().makePresent();
    }
    write.run();
    if (reel != null) {
      reel.player().makePresent();
      reel.tape().replay.noteEdit();
      reel.tape().script.addEdit(reel.tape().end(), new Script.Edit(cell, write));
    }
  }

  /** Whether the record says what runs next, and not the scheduler. */
  public boolean isReplaying() {
    return reel != null && reel.tape().replay.isInCharge();
  }

  /** Repeats a turn for the debugger, or says that nothing may run. */
  public boolean rerunTurn() {
    try {
      return reel().player().rerunTurn();
    } catch (LanescopeException astray) {
      notices.accept(astray.getMessage());
      return true;
    }
  }

  /** To be called before all waves are held. */
  public void suspending(Set<Long> breakpoints) {
    if (reel != null) {
      reel.player().dropPause();
      if (isReplaying()) {
        reel.tape().replay.rerun().stopThoseAt(breakpoints);
      }
    }
  }

  /** The ways to travel in the running dispatch. */
  public Traveller traveller() {
    return new Traveller(reel().tape(), reel().player());
  }

  private Reel reel() {
    if (reel == null) {
      throw new LanescopeException(
          "This dispatch is not recorded. Raise the limit with \"set history-limit\".");
    }
    return reel;
  }
}
