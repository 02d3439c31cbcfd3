package org.lanescope.console;

import java.util.List;

/** What a console needs of the front end that it runs in. */
public interface ConsoleHost {
  /**
   * Starts the program anew, held, and attaches the debugger to it. No arguments mean the usual
   * ones.
   */
  void startProgram(List<String> arguments);

  /**
   * Called when a command has set the program running. A terminal advances the debugger until it
   * has stopped; a front end that has its own loop returns at once.
   */
  void awaitStop();

  void quit();
}
