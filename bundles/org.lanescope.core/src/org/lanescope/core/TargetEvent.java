package org.lanescope.core;

/** Something that happened while a {@link ControlledTarget} ran. */
public sealed interface TargetEvent {
  /** Code was loaded or unloaded. None of the new code runs before the next advance. */
  record CodeObjectsChanged() implements TargetEvent {}

  /** A wave stopped by itself; its reasons say why. */
  record WaveStopped(WaveId wave) implements TargetEvent {}

  /** A wave that was stepped, or resumed alone, ended. The end of other waves is not reported. */
  record WaveExited(WaveId wave) implements TargetEvent {}

  /** Something that the user should be told, in whole sentences. Nothing has stopped. */
  record Notice(String message) implements TargetEvent {}

  /** The program is gone and all its output is written. This is the last event. */
  record Exited(ProgramExit exit) implements TargetEvent {}
}
