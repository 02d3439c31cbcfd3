package org.lanescope.core;

import java.io.OutputStream;

/** Where a program's standard streams lead. */
public sealed interface ProgramStreams {
  /** All three are the engine's own. */
  record Inherited() implements ProgramStreams {}

  /**
   * Output is copied to these streams by other threads, and flushed as it comes; they are not
   * closed. Input is written to {@link Program#input}.
   */
  record Piped(OutputStream output, OutputStream error) implements ProgramStreams {}
}
