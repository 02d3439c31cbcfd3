package org.lanescope.debugger.unwind;

import org.lanescope.core.Target;
import org.lanescope.core.Wave;
import org.lanescope.debugger.code.LoadedCode;

/** Makes the frames of a target's waves. */
public final class Unwinder {
  private final Target target;
  private final LoadedCode code;

  public Unwinder(Target target, LoadedCode code) {
    this.target = target;
    this.code = code;
  }

  /** The frame of the wave's pc. */
  public CallFrame innermost(Wave wave) {
    return new CallFrame(this, wave, wave.pc().require("The pc"), null);
  }

  /** The caller of a frame whose return address is known from elsewhere. */
  public CallFrame callerAt(CallFrame callee, long returnAddress) {
    return new CallFrame(this, callee.wave(), returnAddress, callee);
  }

  Target target() {
    return target;
  }

  LoadedCode code() {
    return code;
  }

  FrameRules rulesAt(CallFrame frame) {
    return new FrameRules.Unknown("the registers of a caller are not recovered");
  }
}
