package org.lanescope.debugger.expression;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Focus;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveLane;
import org.lanescope.debugger.Inspector;
import org.lanescope.debugger.data.Scope;
import org.lanescope.debugger.data.StackFrame;

/**
 * Where expressions are evaluated: a frame of a wave, at one moment. Each part is fetched when it
 * is first needed, so that numbers need no program and registers need no stack.
 */
final class Site {
  private final Supplier<Inspector> inspector;
  private final @Nullable Supplier<Wave> waveFinder;
  private final Function<Site, Reading<StackFrame>> frameFinder;
  private final Map<Register, Reading<int[]>> vectors = new HashMap<>();
  private @Nullable Wave wave;
  private @Nullable Reading<StackFrame> frame;

  private Site(
      Supplier<Inspector> inspector,
      @Nullable Supplier<Wave> waveFinder,
      Function<Site, Reading<StackFrame>> frameFinder) {
    this.inspector = inspector;
    this.waveFinder = waveFinder;
    this.frameFinder = frameFinder;
  }

  static Site at(Supplier<Inspector> inspector, @Nullable Focus focus) {
    if (focus == null) {
      return new Site(inspector, null, _ -> Reading.unavailable("no wave is in focus"));
    }
    return new Site(
        inspector, () -> inspector.get().wave(focus.waveLane()), site -> site.find(focus.frame()));
  }

  static Site at(Inspector inspector, Wave wave, int level) {
    return new Site(() -> inspector, () -> wave, site -> site.find(level));
  }

  /** A wave that has no frame to take variables from. */
  static Site outside(Inspector inspector, Wave wave, String reason) {
    return new Site(() -> inspector, () -> wave, _ -> Reading.unavailable(reason));
  }

  private Reading<StackFrame> find(int level) {
    return wave().pc().map(_ -> inspector().stacks().frame(wave(), level));
  }

  Inspector inspector() {
    return inspector.get();
  }

  boolean hasWave() {
    return waveFinder != null;
  }

  Wave wave() {
    if (waveFinder == null) {
      // If there is not even a program, this says so.
      inspector();
      throw new LanescopeException("No wave is in focus. Stop in a kernel first.");
    }
    if (wave == null) {
      wave = waveFinder.get();
    }
    return wave;
  }

  Reading<StackFrame> frameIfAny() {
    if (frame == null) {
      frame = frameFinder.apply(this);
    }
    return frame;
  }

  StackFrame frame() {
    return Unavailable.require(frameIfAny(), "The frame");
  }

  /** A vector register is read once for all lanes, if the target has all of it. */
  Reading<Long> read(Register register, int lane) {
    if (register.isVector()
        && vectors.computeIfAbsent(
                register, _ -> inspector().target().readVector(wave().id(), register))
            instanceof Reading.Known<int[]>(int[] lanes)) {
      return Reading.of(Integer.toUnsignedLong(lanes[lane]));
    }
    return inspector().read(new WaveLane(wave().id(), lane), register);
  }

  Optional<Scope> scope() {
    return frameIfAny().known().map(StackFrame::scope);
  }

  Lane lane(int index) {
    return new Lane(this, index);
  }
}
