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
  private final int level;
  private @Nullable Boolean inCaller;
  private @Nullable Wave wave;
  private @Nullable Reading<StackFrame> frame;

  private Site(
      Supplier<Inspector> inspector,
      @Nullable Supplier<Wave> waveFinder,
      int level,
      Function<Site, Reading<StackFrame>> frameFinder) {
    this.level = level;
    this.inspector = inspector;
    this.waveFinder = waveFinder;
    this.frameFinder = frameFinder;
  }

  static Site at(Supplier<Inspector> inspector, @Nullable Focus focus) {
    if (focus == null) {
      return new Site(inspector, null, 0, _ -> Reading.unavailable("no wave is in focus"));
    }
    return new Site(
        inspector, () -> inspector.get().wave(focus.waveLane()), focus.frame(), Site::find);
  }

  static Site at(Inspector inspector, Wave wave, int level) {
    return new Site(() -> inspector, () -> wave, level, Site::find);
  }

  /** A wave that has no frame to take variables from. */
  static Site outside(Inspector inspector, Wave wave, String reason) {
    return new Site(() -> inspector, () -> wave, 0, _ -> Reading.unavailable(reason));
  }

  private Reading<StackFrame> find() {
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
    if (isInCaller()) {
      return frame().read(register, lane);
    }
    if (register.isVector()
        && vectors.computeIfAbsent(
                register, _ -> inspector().target().readVector(wave().id(), register))
            instanceof Reading.Known<int[]>(int[] lanes)) {
      return Reading.of(Integer.toUnsignedLong(lanes[lane]));
    }
    return inspector().read(new WaveLane(wave().id(), lane), register);
  }

  /** Whether the frame is outside a real call, so that its registers are not the wave's. */
  boolean isInCaller() {
    if (inCaller == null) {
      inCaller = level > 0 && inspector().stacks().callerFrame(wave(), level).isPresent();
    }
    return inCaller;
  }

  Optional<Scope> scope() {
    return frameIfAny().known().map(StackFrame::scope);
  }

  Lane lane(int index) {
    return new Lane(this, index);
  }
}
