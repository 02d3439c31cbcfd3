package org.lanescope.core;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;

/** A program that the engine started. Closing its target ends it, and every process it made. */
public interface Program {
  /** The pid of a kernel that runs alone. */
  long NO_PROCESS = 0;

  ControlledTarget target();

  long pid();

  /** The program's standard input, if its streams are piped. Any thread may write to it. */
  OutputStream input();

  /** Present if the launch has asked for it. */
  default Optional<HostDebugging> hostDebugging() {
    return Optional.empty();
  }

  /** Lets a program with piped streams read the end of its input. */
  default void closeInput() {
    try {
      input().close();
    } catch (IOException _) {
      // The program has closed it already.
    }
  }
}
