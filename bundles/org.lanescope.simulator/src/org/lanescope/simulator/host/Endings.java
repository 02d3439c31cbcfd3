package org.lanescope.simulator.host;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.lanescope.core.ProgramExit;

/** Explains how a program ended. */
final class Endings {
  private static final int SIGNAL_BASE = 128;
  private static final Map<Integer, String> SIGNALS =
      Map.ofEntries(
          Map.entry(1, "SIGHUP (hangup)"),
          Map.entry(2, "SIGINT (interrupt)"),
          Map.entry(3, "SIGQUIT (quit)"),
          Map.entry(4, "SIGILL (illegal instruction)"),
          Map.entry(5, "SIGTRAP (trap)"),
          Map.entry(6, "SIGABRT (abort)"),
          Map.entry(7, "SIGBUS (bus error)"),
          Map.entry(8, "SIGFPE (arithmetic error)"),
          Map.entry(9, "SIGKILL (killed)"),
          Map.entry(11, "SIGSEGV (segmentation fault)"),
          Map.entry(13, "SIGPIPE (broken pipe)"),
          Map.entry(14, "SIGALRM (alarm)"),
          Map.entry(15, "SIGTERM (terminated)"),
          Map.entry(24, "SIGXCPU (CPU time limit)"),
          Map.entry(25, "SIGXFSZ (file size limit)"));
  private static final Set<Integer> CRASHES = Set.of(4, 5, 6, 7, 8, 11);

  private Endings() {}

  /**
   * Gives a status its explanation.
   *
   * @param forced why the engine itself ended one of the program's processes, if it did
   */
  static ProgramExit describe(int status, Optional<String> forced, boolean loadedCode) {
    if (forced.isPresent()) {
      return new ProgramExit(status, forced.get());
    }
    int signal = status - SIGNAL_BASE;
    if (SIGNALS.containsKey(signal)) {
      // Java cannot tell a signal from an exit with the same status, so the text claims no more.
      String ending =
          "The host program ended with status %d, which stands for %s."
              .formatted(status, SIGNALS.get(signal));
      String advice = " The crash is in its CPU code, not in a kernel: look for it with GDB.";
      return new ProgramExit(status, CRASHES.contains(signal) ? ending + advice : ending);
    }
    return new ProgramExit(
        status,
        loadedCode
            ? null
            : "The program exited without loading any GPU code. Check that it is a HIP program, and"
                + " that a script which starts it passes the environment on.");
  }
}
