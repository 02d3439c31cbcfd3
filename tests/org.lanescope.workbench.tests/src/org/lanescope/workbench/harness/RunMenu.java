package org.lanescope.workbench.harness;

import java.util.concurrent.atomic.AtomicLong;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.handlers.IHandlerService;
import org.lanescope.core.Stop;

/** The commands of the Run menu, given as their buttons and keys give them. */
public enum RunMenu {
  RESUME("Resume"),
  SUSPEND("Suspend"),
  TERMINATE("Terminate"),
  DISCONNECT("Disconnect"),
  STEP_INTO("StepInto"),
  STEP_OVER("StepOver"),
  STEP_RETURN("StepReturn"),
  REVERSE_RESUME("reverseResume"),
  REVERSE_STEP_INTO("reverseStepInto"),
  REVERSE_STEP_OVER("reverseStepOver"),
  UNCALL("uncall");

  private final String id;

  /** The Platform's names start with a capital, and CDT's do not. */
  RunMenu(String name) {
    this.id =
        (Character.isUpperCase(name.charAt(0))
                ? "org.eclipse.debug.ui.commands."
                : "org.eclipse.cdt.debug.ui.command.")
            + name;
  }

  /** For the UI thread. */
  public boolean isEnabled() {
    return Ui.window().getService(ICommandService.class).getCommand(id).isEnabled();
  }

  /** Waits until the command is enabled, runs it, and gives the {@link System#nanoTime} of that. */
  public long press() {
    var pressed = new AtomicLong();
    Ui.waitUntil(
        this + " to be enabled",
        () -> {
          // Enablement lags behind the selection, and a command with none does nothing.
          if (!isEnabled() || DebugUITools.getDebugContext() == null) {
            return false;
          }
          pressed.set(System.nanoTime());
          Ui.window().getService(IHandlerService.class).executeCommand(id, null);
          return true;
        });
    return pressed.get();
  }

  /** Presses, and waits for the stop that follows. */
  public Stop pressAndStop(Debuggee debuggee) {
    long next = debuggee.session().lastStop().map(last -> last.stop().number()).orElse(0L) + 1;
    press();
    return debuggee.awaitStop(next);
  }
}
