package org.lanescope.debugger;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.lanescope.core.CallStack;
import org.lanescope.core.CallTracking;
import org.lanescope.core.CodeLocation;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Reading;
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
  private final Frames frames = new Frames();
  private final Map<WaveId, Hidden> hidden = new HashMap<>();

  /** For a target that tracks no calls: those that a wave has made while it was being stepped. */
  private final Map<WaveId, List<Long>> steppedCalls = new HashMap<>();

  private record Hidden(Reading<Long> pc, int frames) {}

  Stacks(Target target, LoadedCode code) {
    this.target = target;
    this.code = code;
    unwinder = new Unwinder(target, code);
  }

  public CallStack of(Wave wave) {
    if (wave.pc() instanceof Reading.Unavailable<Long>(String reason)) {
      return new CallStack(List.of(), "the pc is unavailable: " + reason);
    }
    return new CallStack(
        activations(wave).stream().map(Activation::toFrame).toList(),
        isWhole(wave) ? null : "this target does not know the callers");
  }

  /** The frame at a level of the wave's stack, where 0 is the innermost. */
  public StackFrame frame(Wave wave, int level) {
    Place place = code.placeAt(wave.pc().require("The pc"));
    CallFrame call = unwinder.innermost(wave);
    int index = level + hiddenFrames(wave, place);
    List<Long> callers = index < place.scopes().size() ? List.of() : returnAddresses(wave);
    for (int i = 0; i < callers.size() && index >= place.scopes().size(); i++) {
      index -= place.scopes().size();
      call = unwinder.callerAt(call, callers.get(i));
      place = code.placeAt(call.position());
    }
    if (level < 0 || index >= place.scopes().size()) {
      throw new LanescopeException("There is no frame " + level + ".");
    }
    return frames.of(call, place.scopes().get(index).call());
  }

  /** The frame at the wave's pc that is outside so many inlined calls, whatever a stop hides. */
  public StackFrame frameAtPc(Wave wave, int inlinedFrames) {
    CallFrame call = unwinder.innermost(wave);
    List<Place.Scope> scopes = code.placeAt(call.position()).scopes();
    return frames.of(call, scopes.get(Math.min(inlinedFrames, scopes.size() - 1)).call());
  }

  /** Whether all the wave's callers are known. */
  boolean isWhole(Wave wave) {
    if (target instanceof CallTracking) {
      return true;
    }
    List<Long> callers = returnAddresses(wave);
    return code.isInKernel(callers.isEmpty() ? wave.pc().require("The pc") : callers.getLast() - 1);
  }

  void rememberCalls(WaveId wave, List<Long> returnAddresses) {
    steppedCalls.put(wave, returnAddresses);
  }

  /** For a wave that moves unwatched. */
  void forgetCalls(WaveId wave) {
    steppedCalls.remove(wave);
  }

  /** The frames at the call before a return address, with none of their own callers. */
  List<Activation> callBefore(long returnAddress) {
    List<Activation> stack = new ArrayList<>();
    addScopes(stack, code.placeAt(returnAddress - 1), 0, 0, returnAddress);
    return stack;
  }

  /** Where the wave is in the user's own code, if it is in any, even if it has called a library. */
  public Optional<CodeLocation> locationOf(Wave wave) {
    if (wave.pc().known().isEmpty()) {
      return Optional.empty();
    }
    List<Activation> stack = activations(wave);
    return Optional.of(stack.get(firstUserFrame(stack)).toFrame().location());
  }

  /** The level of the innermost frame that is the user's own, or 0. */
  public int firstUserFrame(Wave wave) {
    return wave.pc().known().isEmpty() ? 0 : firstUserFrame(activations(wave));
  }

  private static int firstUserFrame(List<Activation> stack) {
    return IntStream.range(0, stack.size())
        .filter(level -> !stack.get(level).isLibraryCode())
        .findFirst()
        .orElse(0);
  }

  List<Long> returnAddresses(Wave wave) {
    return target instanceof CallTracking tracking
        ? tracking.returnAddresses(wave.id())
        : steppedCalls.getOrDefault(wave.id(), List.of());
  }

  List<Activation> activations(Wave wave) {
    long pc = wave.pc().require("The pc");
    List<Long> callers = returnAddresses(wave);
    List<Activation> stack = new ArrayList<>();
    int depth = callers.size();
    Place place = code.placeAt(pc);
    addScopes(stack, place, hiddenFrames(wave, place), depth, pc);
    for (long returnAddress : callers) {
      // The byte before the return address is in the call, which may be the last of its line.
      addScopes(stack, code.placeAt(returnAddress - 1), 0, --depth, returnAddress);
    }
    return stack;
  }

  private static void addScopes(
      List<Activation> stack, Place place, int first, int depth, long address) {
    for (int index = first; index < place.scopes().size(); index++) {
      stack.add(new Activation(place, index, depth, address));
    }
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
