package org.lanescope.core;

import java.io.OutputStream;

/** A program that the engine started. Closing its target ends it, and every process it made. */
public interface Program {
  ControlledTarget target();

  long pid();

  /** The program's standard input, if its streams are piped. Any thread may write to it. */
  OutputStream input();
}
