package org.lanescope.debugger.census;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.CallStack;
import org.lanescope.core.CodeLocation;
import org.lanescope.core.DispatchId;
import org.lanescope.core.Wave;
import org.lanescope.core.Wording;
import org.lanescope.debugger.Inspector;

/** A resident wave at one moment. Its place and its stack are worked out when first asked for. */
public final class Member {
  private final Inspector inspector;
  private final Wave wave;
  private @Nullable CodeLocation location;
  private @Nullable CallStack stack;

  Member(Inspector inspector, Wave wave) {
    this.inspector = inspector;
    this.wave = wave;
  }

  public Wave wave() {
    return wave;
  }

  public Optional<DispatchId> dispatch() {
    return inspector.target().dispatchOf(wave);
  }

  /** Where it is in the user's own code. Null if its pc is unavailable. */
  public @Nullable CodeLocation location() {
    if (location == null) {
      location = inspector.stacks().locationOf(wave).orElse(null);
    }
    return location;
  }

  public CallStack stack() {
    if (stack == null) {
      stack = inspector.stacks().of(wave);
    }
    return stack;
  }

  String place() {
    CodeLocation known = location();
    return known == null ? wave.pc().describe(Wording::hex) : known.toString();
  }

  /** The places of its frames, outermost first, after the reason if outer ones are missing. */
  List<String> calls() {
    List<String> calls = new ArrayList<>();
    if (stack().shortfall() != null) {
      calls.add("unavailable frames (" + stack().shortfall() + ")");
    }
    stack().frames().reversed().forEach(frame -> calls.add(frame.location().toString()));
    return calls;
  }
}
