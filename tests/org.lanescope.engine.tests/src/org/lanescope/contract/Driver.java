package org.lanescope.contract;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.function.BooleanSupplier;
import org.lanescope.core.ControlledTarget;
import org.lanescope.core.ProgramExit;
import org.lanescope.core.TargetEvent;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;

/** Runs a target from one event to the next. */
public record Driver(ControlledTarget target) {
  private static final Duration LIMIT = Duration.ofMinutes(2);

  /** The next event, which must be of this type. Notices and loads of code are passed over. */
  public <T extends TargetEvent> T await(Class<T> type) {
    long start = System.nanoTime();
    while (System.nanoTime() - start < LIMIT.toNanos()) {
      TargetEvent event = target.advance().orElse(null);
      if (type.isInstance(event)) {
        return type.cast(event);
      }
      if (event != null
          && !(event instanceof TargetEvent.Notice
              || event instanceof TargetEvent.CodeObjectsChanged)) {
        throw new AssertionError(
            "Expected %s, but got %s".formatted(type.getSimpleName(), describe(event)));
      }
    }
    throw new AssertionError("No " + type.getSimpleName() + " within " + LIMIT);
  }

  /** The next wave that stops. */
  public Wave awaitStop() {
    return wave(await(TargetEvent.WaveStopped.class).wave());
  }

  /** The same while other waves run, which on a GPU may end first. */
  public Wave awaitStopAmongExits() {
    while (true) {
      switch (await(TargetEvent.class)) {
        case TargetEvent.WaveStopped stopped -> {
          return wave(stopped.wave());
        }
        case TargetEvent.WaveExited _, TargetEvent.Notice _ -> {}
        case TargetEvent other -> throw new AssertionError("Expected a stop, but got " + other);
      }
    }
  }

  /** Resumes everything, and holds everything again once a wave has stopped. */
  public Wave runToStop() {
    target.resumeAll();
    Wave stopped = awaitStop();
    target.suspendAll();
    return stopped;
  }

  public ProgramExit runToExit() {
    target.resumeAll();
    return await(TargetEvent.Exited.class).exit();
  }

  public Wave step(WaveId wave) {
    target.step(wave);
    return awaitStop();
  }

  /** Advances until the condition holds. Nothing may stop meanwhile. */
  public void advanceUntil(BooleanSupplier condition) {
    long start = System.nanoTime();
    while (!condition.getAsBoolean()) {
      assertThat(Duration.ofNanos(System.nanoTime() - start)).isLessThan(LIMIT);
      target
          .advance()
          .ifPresent(
              event ->
                  assertThat(event)
                      .as(describe(event))
                      .isInstanceOfAny(
                          TargetEvent.Notice.class, TargetEvent.CodeObjectsChanged.class));
    }
  }

  public Wave wave(WaveId id) {
    return target.wave(id).orElseThrow();
  }

  private String describe(TargetEvent event) {
    return event instanceof TargetEvent.WaveStopped(WaveId id)
        ? wave(id).toString()
        : event.toString();
  }
}
