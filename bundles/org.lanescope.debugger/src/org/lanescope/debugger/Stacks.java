package org.lanescope.debugger;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.CallStack;
import org.lanescope.core.CallTracking;
import org.lanescope.core.CodeLocation;
import org.lanescope.core.ControlledTarget;
import org.lanescope.core.Frame;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Reading;
import org.lanescope.core.SharedVariable;
import org.lanescope.core.Target;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.debugger.code.LoadedCode;
import org.lanescope.debugger.code.Place;
import org.lanescope.debugger.data.Frames;
import org.lanescope.debugger.data.StackFrame;
import org.lanescope.debugger.unwind.CallFrame;
import org.lanescope.debugger.unwind.Unwinder;

/**
 * Builds stacks. A line often begins inside an inlined call, such as that behind {@code
 * threadIdx.x}; those frames are hidden, so that the user is shown the line that they stopped at.
 */
public final class Stacks {
  private final Target target;
  private final LoadedCode code;
  private final Unwinder unwinder;
  private final Frames frames;
  private final Map<WaveId, Hidden> hidden = new HashMap<>();

  /** The calls that a wave is known to be inside because it has been stepped. */
  private final Map<WaveId, List<Long>> steppedCalls = new HashMap<>();

  private record Hidden(Reading<Long> pc, int frames) {}

  /** A frame: one of the scopes at the position of a real call. */
  private record Level(CallFrame call, Place place, int index) {
    Activation activation(int depth) {
      return new Activation(place, index, depth, call.address());
    }
  }

  /** The innermost frames, and why there are no more, if there should be. */
  private record Walk(List<Level> levels, @Nullable String shortfall) {}

  Stacks(Target target, LoadedCode code) {
    this.target = target;
    this.code = code;
    unwinder = new Unwinder(target, code);
    frames = new Frames(target, code, unwinder);
  }

  public CallStack of(Wave wave) {
    if (wave.pc() instanceof Reading.Unavailable<Long>(String reason)) {
      return new CallStack(List.of(), "the pc is unavailable: " + reason);
    }
    Walk walk = walk(wave, _ -> false);
    return new CallStack(walk.levels().stream().map(this::toFrame).toList(), walk.shortfall());
  }

  /** The frame at a level of the wave's stack, where 0 is the innermost. */
  public StackFrame frame(Wave wave, int level) {
    List<Level> levels = walk(wave, found -> found.size() > level).levels();
    if (level < 0 || level >= levels.size()) {
      throw new LanescopeException("There is no frame " + level + ".");
    }
    Level found = levels.get(level);
    return frames.of(found.call(), found.place(), found.index());
  }

  /** The frame at a level, if it is outside a real call and so has registers of its own. */
  public Optional<StackFrame> callerFrame(Wave wave, int level) {
    if (level == 0 || wave.pc().known().isEmpty()) {
      return Optional.empty();
    }
    return walk(wave, found -> found.size() > level).levels().stream()
        .skip(level)
        .filter(found -> found.call().level() > 0)
        .map(found -> frames.of(found.call(), found.place(), found.index()))
        .findFirst();
  }

  /** The frame at the wave's pc that is outside so many inlined calls, whatever a stop hides. */
  public StackFrame frameAtPc(Wave wave, int inlinedFrames) {
    CallFrame call = unwinder.innermost(wave);
    Place place = code.placeAt(call.position());
    return frames.of(call, place, Math.min(inlinedFrames, place.scopes().size() - 1));
  }

  /** Where the wave is in the user's own code, if it is in any, even if it has called a library. */
  public Optional<CodeLocation> locationOf(Wave wave) {
    if (!(wave.pc() instanceof Reading.Known<Long>(Long pc))) {
      return Optional.empty();
    }
    // This is asked of every wave at a stop, and most need no unwinding.
    Place place = code.placeAt(pc);
    int innermost = hiddenFrames(wave, place);
    if (!new Activation(place, innermost, 0, pc).isLibraryCode()) {
      return Optional.of(code.locate(pc, innermost));
    }
    List<Level> levels = upToUserCode(wave);
    return Optional.of(toFrame(levels.get(firstUserFrame(levels))).location());
  }

  /** The level of the innermost frame that is the user's own, or 0. */
  public int firstUserFrame(Wave wave) {
    return wave.pc().known().isEmpty() ? 0 : firstUserFrame(upToUserCode(wave));
  }

  private List<Level> upToUserCode(Wave wave) {
    return walk(wave, found -> !found.getLast().activation(0).isLibraryCode()).levels();
  }

  private static int firstUserFrame(List<Level> upToUserCode) {
    return upToUserCode.getLast().activation(0).isLibraryCode() ? 0 : upToUserCode.size() - 1;
  }

  /** Whether all the wave's callers are known. */
  boolean isWhole(Wave wave) {
    return walk(wave, _ -> false).shortfall() == null;
  }

  /** Those of the real calls that the wave is known to be inside, innermost first. */
  List<Long> returnAddresses(Wave wave) {
    return walk(wave, _ -> false).levels().stream()
        .map(Level::call)
        .distinct()
        .skip(1)
        .map(CallFrame::address)
        .toList();
  }

  List<Activation> activations(Wave wave) {
    List<Level> levels = walk(wave, _ -> false).levels();
    int calls = levels.getLast().call().level();
    return levels.stream().map(level -> level.activation(calls - level.call().level())).toList();
  }

  /** The frames at the call before a return address, with none of their own callers. */
  List<Activation> callBefore(long returnAddress) {
    Place place = code.placeAt(returnAddress - 1);
    List<Activation> stack = new ArrayList<>();
    for (int index = 0; index < place.scopes().size(); index++) {
      stack.add(new Activation(place, index, 0, returnAddress));
    }
    return stack;
  }

  /** Unwinds no further than it must: most questions are about the innermost frame. */
  private Walk walk(Wave wave, Predicate<List<Level>> enough) {
    List<Level> levels = new ArrayList<>();
    CallFrame call = unwinder.innermost(wave);
    while (true) {
      Place place = code.placeAt(call.position());
      int first = call.level() == 0 ? hiddenFrames(wave, place) : 0;
      for (int index = first; index < place.scopes().size(); index++) {
        levels.add(new Level(call, place, index));
        if (enough.test(levels)) {
          return new Walk(levels, null);
        }
      }
      if (unwinder.isOutermost(call)) {
        return new Walk(levels, null);
      }
      switch (callerOf(call)) {
        case Reading.Known<CallFrame>(CallFrame caller) -> call = caller;
        case Reading.Unavailable<CallFrame>(String reason) -> {
          return new Walk(levels, reason);
        }
      }
    }
  }

  /** The {@code __shared__} variables of the wave's kernel and of the functions that it calls. */
  public List<SharedVariable> sharedVariables(Wave wave) {
    return wave.pc().known().isEmpty()
        ? List.of()
        : frames.sharedVariables(unwinder.innermost(wave));
  }

  private Reading<CallFrame> callerOf(CallFrame call) {
    Reading<CallFrame> unwound = unwinder.callerOf(call);
    if (unwound.known().isPresent() || call.level() >= Unwinder.MAX_CALLS) {
      return unwound;
    }
    List<Long> witnessed = witnessedCalls(call.wave().id());
    return call.level() < witnessed.size()
        ? Reading.of(unwinder.callerAt(call, witnessed.get(call.level())))
        : unwound;
  }

  /** Older snapshots hold no private memory to unwind through, but may list the calls. */
  private List<Long> witnessedCalls(WaveId wave) {
    return target instanceof CallTracking recording && !(target instanceof ControlledTarget)
        ? recording.returnAddresses(wave)
        : steppedCalls.getOrDefault(wave, List.of());
  }

  private Frame toFrame(Level level) {
    Place.Scope scope = level.place().scopes().get(level.index());
    return new Frame(
        code.locate(scope, level.call().position(), level.call().address()), scope.inlined());
  }

  void rememberCalls(WaveId wave, List<Long> returnAddresses) {
    steppedCalls.put(wave, returnAddresses);
  }

  /** For a wave that moves unwatched. */
  void forgetCalls(WaveId wave) {
    steppedCalls.remove(wave);
    hidden.remove(wave);
  }

  private int hiddenFrames(Wave wave, Place place) {
    if (wave.hasFaulted()) {
      return 0;
    }
    int inHeaders = place.firstUserScope() < place.scopes().size() ? place.firstUserScope() : 0;
    Hidden chosen = hidden.get(wave.id());
    return chosen != null && chosen.pc().equals(wave.pc())
        ? Math.clamp(chosen.frames(), inHeaders, place.scopes().size() - 1)
        : inHeaders;
  }

  void hideFrames(Wave wave, int frames) {
    hidden.put(wave.id(), new Hidden(wave.pc(), frames));
  }

  /** For when all waves run again. */
  void forgetSteps() {
    steppedCalls.clear();
    hidden.clear();
  }

  /** Shows the next hidden frame of the user's own, and returns whether there was one. */
  boolean revealFrame(Wave wave) {
    Place place = code.placeAt(wave.pc().require("The pc"));
    for (int index = hiddenFrames(wave, place) - 1; index >= 0; index--) {
      if (place.scopes().get(index).isUserLine()) {
        hideFrames(wave, index);
        return true;
      }
    }
    return false;
  }
}
