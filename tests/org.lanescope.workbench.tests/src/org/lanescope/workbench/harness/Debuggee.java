package org.lanescope.workbench.harness;

import static org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants.ATTR_PROGRAM_NAME;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.eclipse.cdt.debug.core.CDIDebugModel;
import org.eclipse.cdt.debug.core.model.ICBreakpointType;
import org.eclipse.cdt.debug.core.model.ICLineBreakpoint;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.debug.core.DebugException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.IBreakpointManager;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.core.model.IProcess;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.ui.console.TextConsole;
import org.lanescope.core.StepKind;
import org.lanescope.core.Stop;
import org.lanescope.dsf.FocusedWave;
import org.lanescope.dsf.GpuSession;
import org.lanescope.launch.LaunchAttributes;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.ValueRequests;
import org.lanescope.testkit.Checkout;

/** A launched program. Closing it ends and removes the launch, and deletes all breakpoints. */
public record Debuggee(ILaunch launch) implements AutoCloseable {
  /** An unsaved configuration for an executable, in no project. */
  public static ILaunchConfigurationWorkingCopy configure(Path executable) throws CoreException {
    ILaunchConfigurationWorkingCopy configuration =
        DebugPlugin.getDefault()
            .getLaunchManager()
            .getLaunchConfigurationType(LaunchAttributes.TYPE)
            .newInstance(null, executable.getFileName().toString());
    configuration.setAttribute(ATTR_PROGRAM_NAME, executable.toString());
    return configuration;
  }

  /** An empty, unsaved configuration of a type. */
  public static ILaunchConfigurationWorkingCopy configure(String type) throws CoreException {
    return DebugPlugin.getDefault()
        .getLaunchManager()
        .getLaunchConfigurationType(type)
        .newInstance(null, "test");
  }

  /** Sets one of CDT's line breakpoints, in a file that need not be in the workspace. */
  public static ICLineBreakpoint breakAt(Path source, int line) throws CoreException {
    return CDIDebugModel.createLineBreakpoint(
        source.toString(),
        ResourcesPlugin.getWorkspace().getRoot(),
        ICBreakpointType.REGULAR,
        line,
        true,
        0,
        "",
        true);
  }

  /** Debugs an executable, and waits for it to stop at the line marked {@code // @marker}. */
  public static Debuggee stoppedAt(Path executable, Path source, String marker)
      throws CoreException {
    breakAt(source, Checkout.line(source, marker));
    Debuggee debuggee = debug(configure(executable));
    debuggee.awaitStop(1);
    return debuggee;
  }

  public static Debuggee debug(ILaunchConfiguration configuration) throws CoreException {
    return start(configuration, ILaunchManager.DEBUG_MODE);
  }

  public static Debuggee run(ILaunchConfiguration configuration) throws CoreException {
    return start(configuration, ILaunchManager.RUN_MODE);
  }

  private static Debuggee start(ILaunchConfiguration configuration, String mode)
      throws CoreException {
    // Nobody is there to answer the question about switching perspectives.
    DebugUITools.getPreferenceStore()
        .setValue("org.eclipse.debug.ui.switch_perspective_on_suspend", "never");
    return new Debuggee(configuration.launch(mode, new NullProgressMonitor()));
  }

  /** Makes a gesture on the UI thread, and waits for the launch that it starts in a job. */
  public static Debuggee startedBy(Ui.Action gesture) {
    ILaunchManager manager = DebugPlugin.getDefault().getLaunchManager();
    List<ILaunch> before =
        Arrays.stream(manager.getLaunches()).filter(ILaunch::hasChildren).toList();
    Ui.run(gesture);
    Optional<ILaunch> started =
        Ui.waitFor(
            "the launch",
            () ->
                Arrays.stream(manager.getLaunches())
                    .filter(launch -> !before.contains(launch) && launch.hasChildren())
                    .findFirst(),
            Optional::isPresent);
    return new Debuggee(started.orElseThrow());
  }

  public GpuSession session() {
    return launch.getAdapter(GpuSession.class);
  }

  /** Waits for the stop with this number, counting from 1. */
  public Stop awaitStop(long number) {
    Ui.waitUntil(
        "stop " + number,
        () ->
            session().state() == GpuSession.State.ENDED
                || session().state() == GpuSession.State.STOPPED && stop().number() >= number);
    return stop();
  }

  /** The last stop. */
  public Stop stop() {
    return session()
        .lastStop()
        .orElseThrow(() -> new AssertionError("Not stopped. The Console says: " + output()))
        .stop();
  }

  public FocusedWave focus() {
    return session().focus().orElseThrow();
  }

  /** Steps the focused wave through the engine, and waits for the stop. */
  public Stop step(StepKind kind) {
    long next = stop().number() + 1;
    Ui.await(session().engine().step(new Engine.StepRequest(focus().focus(), kind)));
    return awaitStop(next);
  }

  public void resume() {
    Ui.await(session().engine().resume());
  }

  /** Waits for the launch to end, and gives the program's exit value. */
  public int awaitExit() throws DebugException {
    Ui.waitUntil("the end of the launch", launch::isTerminated);
    return process().getExitValue();
  }

  public IProcess process() {
    return launch.getProcesses()[0];
  }

  /** What the program's Console shows. */
  public String output() {
    return DebugUITools.getConsole(process()) instanceof TextConsole console
        ? console.getDocument().get()
        : "";
  }

  public String awaitOutput(String text) {
    return Ui.waitFor("the Console to show " + text, this::output, shown -> shown.contains(text));
  }

  /** Repeats a console command until its answer holds this text. */
  public void awaitAnswer(String command, String text) {
    var line = new ValueRequests.CommandLine(null, command);
    Ui.waitFor(
        command + " to show " + text,
        () -> session().engine().command(line).join().text(),
        answer -> answer.contains(text));
  }

  @Override
  public void close() throws CoreException {
    if (launch.canTerminate()) {
      launch.terminate();
    }
    Ui.waitUntil("the end of the launch", launch::isTerminated);
    DebugPlugin.getDefault().getLaunchManager().removeLaunch(launch);
    IBreakpointManager breakpoints = DebugPlugin.getDefault().getBreakpointManager();
    breakpoints.removeBreakpoints(breakpoints.getBreakpoints(), true);
  }
}
