package org.lanescope.workbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants.ATTR_PROGRAM_ARGUMENTS;
import static org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants.ATTR_PROGRAM_NAME;
import static org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants.ATTR_PROJECT_NAME;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.core.model.IProcess;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.lanescope.launch.KernelSettings;
import org.lanescope.launch.LaunchAttributes;
import org.lanescope.protocol.Engine;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Hip;
import org.lanescope.testkit.Network;
import org.lanescope.testkit.Rocm;
import org.lanescope.ui.GpuDebugPerspective;
import org.lanescope.ui.views.GpuView;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.Projects;
import org.lanescope.workbench.harness.RemoteMachine;
import org.lanescope.workbench.harness.RunMenu;
import org.lanescope.workbench.harness.SourceEditor;
import org.lanescope.workbench.harness.Ui;
import org.lanescope.workbench.harness.ViewTree;

/** Launches whose engine runs behind a real ssh. */
@ExtendWith(CleanWorkbench.class)
class RemoteLaunchTest {
  /** Longer than any view waits before it asks. */
  private static final Duration QUIET = Duration.ofMillis(500);

  private final RemoteMachine machine = RemoteMachine.shared();
  private final Network network = machine.ssh().network();

  @BeforeEach
  void showPerspective() {
    Ui.showPerspective(GpuDebugPerspective.ID);
  }

  @AfterEach
  void cleanUp() throws CoreException {
    network.mend();
    Projects.removeAll();
    machine.awaitIdle();
  }

  @Test
  void stopsInTheLocalCopyStepsInThreeRoundTripsAndSurvivesTheLoss() throws Exception {
    IProject project = Projects.plain("laptop é");
    // The engine would take an equal file for the recorded one, even without a mapping.
    IFile source = Projects.write(project, "probe.hip", Files.readString(Probe.SOURCE) + "\n");
    ILaunchConfigurationWorkingCopy configuration = machine.host(Probe.configure(""));
    configuration.setAttribute(LaunchAttributes.REMOTE_FOLDER, Probe.SOURCE.getParent().toString());
    configuration.setAttribute(LaunchAttributes.LOCAL_FOLDER, project.getLocation().toString());
    configuration.setAttribute(LaunchAttributes.REMOTE_PATIENCE, "3600");
    var breakpoint = Debuggee.breakAt(source.getLocation().toPath(), Probe.line("entry"));

    Debuggee debuggee = Debuggee.debug(configuration);

    debuggee.awaitStop(1);
    SourceEditor.awaitPointerAt("@entry");
    assertThat(Ui.call(() -> Ui.page().getActiveEditor().getEditorInput().getAdapter(IFile.class)))
        .isEqualTo(source);
    ViewTree.debugView().awaitRow("on the simulator, through ssh");
    assertThat(debuggee.process().getAttribute(IProcess.ATTR_PROCESS_ID)).isNull();
    assertThat(machine.ssh().processes())
        .anyMatch(each -> each.info().command().orElse("").endsWith("/runtime/bin/java"));
    breakpoint.delete();
    ViewTree.of(IDebugUIConstants.ID_VARIABLE_VIEW).awaitRow("item");
    Ui.screenshot("remote-stop");

    // On a busy machine a request may miss its round, but a longer chain would show in every step.
    assertThat(
            IntStream.rangeClosed(1, 5)
                .map(attempt -> roundTripsOfAStep(debuggee, QUIET.multipliedBy(attempt)))
                .anyMatch(n -> n <= 3))
        .as("a step of at most three round trips")
        .isTrue();

    network.cut();
    debuggee.awaitOutput("was lost");
    assertThat(debuggee.awaitExit()).isNotZero();
  }

  /** Holds the answers until the IDE has asked all that it can, and counts how often that is. */
  private int roundTripsOfAStep(Debuggee debuggee, Duration quiet) {
    long stop = debuggee.stop().number() + 1;
    network.holdAnswers();
    RunMenu.STEP_OVER.press();
    int rounds = 0;
    while (needsAnswers(stop, quiet)) {
      network.holdAnswers();
      rounds++;
    }
    network.mend();
    System.out.println("Round trips in sequence: " + rounds);
    assertThat(rounds).isPositive();
    return rounds;
  }

  private boolean needsAnswers(long stop, Duration quiet) {
    Ui.waitUntil("answers or the views", () -> network.holdsAnswers() || arePainted(stop));
    long since = System.nanoTime();
    Ui.waitUntil(
        "a quiet network",
        () ->
            System.nanoTime() - since > quiet.toNanos() && network.quietFor().compareTo(quiet) > 0);
    return network.holdsAnswers();
  }

  private static boolean arePainted(long stop) {
    return SpeedBenchmark.VIEWS.stream()
        .map(id -> ((GpuView<?>) Ui.page().findView(id)).painted().map(GpuView.Painted::stop))
        .allMatch(Optional.of(stop)::equals);
  }

  @Test
  void textStaysTextAndTheEnvironmentIsTheOtherMachines(@TempDir Path parent) throws Exception {
    String text = "a  b; echo $(id) `id` \\ 'é' * !x";
    Path there = Files.createDirectory(parent.resolve("l'été $(id)"));
    Files.writeString(
            there.resolve("my job"),
            "#!/bin/sh\n"
                + "printf '[%s]' \"$PWD\" \"$1\" \"$OURS\" \"$THEIRS\" \"$HOME\" \"$DISPLAY\"\n")
        .toFile()
        .setExecutable(true);
    ILaunchConfigurationWorkingCopy configuration =
        machine.host(Debuggee.configure(LaunchAttributes.TYPE));
    configuration.setAttribute(ATTR_PROJECT_NAME, Projects.plain("laptop").getName());
    configuration.setAttribute(ATTR_PROGRAM_NAME, "my job");
    configuration.setAttribute(ATTR_PROGRAM_ARGUMENTS, '"' + text.replace("\\", "\\\\") + '"');
    configuration.setAttribute(ILaunchManager.ATTR_ENVIRONMENT_VARIABLES, Map.of("OURS", text));
    configuration.setAttribute(LaunchAttributes.REMOTE_VARIABLES, "THEIRS=" + text);
    configuration.setAttribute(LaunchAttributes.REMOTE_FOLDER, there.toString());

    Debuggee debuggee = Debuggee.run(configuration);

    debuggee.awaitOutput(
        "[%1$s][%2$s][%2$s][%2$s][%3$s][]".formatted(there, text, machine.ssh().home()));
    assertThat(debuggee.awaitExit()).isZero();
  }

  @Test
  void aRefusedLoginIsExplained() throws CoreException {
    ILaunchConfigurationWorkingCopy configuration = Probe.configure("");
    configuration.setAttribute(
        LaunchAttributes.REMOTE_COMMAND,
        machine.ssh().command().replace("ssh ", "ssh -o PubkeyAuthentication=no "));

    assertThatThrownBy(() -> Debuggee.debug(configuration))
        .hasMessageContainingAll("could not be started through", "Permission denied");
  }

  @Test
  void aLoginThatHangsCanBeCancelled() throws CoreException {
    ILaunchConfigurationWorkingCopy configuration = machine.host(Probe.configure(""));
    network.goSilent();
    var cancelsOnceItWaits =
        new NullProgressMonitor() {
          @Override
          public void subTask(String name) {
            setCanceled(isCanceled() || name.startsWith("Connecting through ssh"));
          }
        };

    assertThat(configuration.launch(ILaunchManager.DEBUG_MODE, cancelsOnceItWaits).getProcesses())
        .isEmpty();

    assertThat(cancelsOnceItWaits.isCanceled()).isTrue();
    assertThat(ProcessHandle.current().children())
        .noneMatch(child -> child.info().command().orElse("").endsWith("/ssh"));
  }

  @Test
  @Tag("full")
  void aKernelAloneIsCompiledThereAndUsesTheFilesThere(@TempDir Path there) throws Exception {
    IProject project = Projects.plain("laptop");
    Path original = Checkout.fixture("alone/kernels.cl");
    IFile source = Projects.copy(original, project, "kernels.cl");
    Files.copy(original, there.resolve("kernels.cl"));
    Files.write(there.resolve("x.raw"), floats(1, 2));
    Files.write(there.resolve("y.raw"), floats(10, 20));
    String here = "${workspace_loc:/laptop}/";
    var configuration = machine.host(Debuggee.configure(LaunchAttributes.KERNEL_TYPE));
    configuration.setAttribute(ATTR_PROJECT_NAME, project.getName());
    configuration.setAttribute(LaunchAttributes.REMOTE_FOLDER, there.toString());
    configuration.setAttribute(LaunchAttributes.KERNEL_FILE, "kernels.cl");
    configuration.setAttribute(LaunchAttributes.KERNEL_NAME, "saxpy");
    configuration.setAttribute(LaunchAttributes.BLOCK, "2");
    configuration.setAttribute(
        LaunchAttributes.KERNEL_ARGUMENTS, List.of("2", "3", "f32@x.raw", "f32@" + here + "y.raw"));
    configuration.setAttribute(
        LaunchAttributes.KERNEL_OUTPUTS, List.of("", "", "-", here + "sum.raw"));
    Debuggee.breakAt(source.getLocation().toPath(), Checkout.line(original, "update"));
    assertThat(new KernelSettings(configuration).readKernels(new NullProgressMonitor())).hasSize(4);

    Debuggee debuggee = Debuggee.debug(configuration);

    debuggee.awaitStop(1);
    SourceEditor.awaitPointerAt("@update");
    assertThat(Ui.call(() -> Ui.page().getActiveEditor().getEditorInput().getAdapter(IFile.class)))
        .isEqualTo(source);
    debuggee.resume();
    debuggee.awaitOutput("1.0\n2.0\n");
    assertThat(debuggee.awaitExit()).isZero();
    assertThat(there.resolve("sum.raw")).hasBinaryContent(floats(3 * 1 + 10, 3 * 2 + 20));
  }

  private static byte[] floats(float first, float second) {
    ByteBuffer bytes = ByteBuffer.allocate(2 * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    return bytes.putFloat(first).putFloat(second).array();
  }

  @Test
  @Tag("full")
  void aCoreIsWrittenAndOpenedWhereItLies(@TempDir Path there) throws CoreException, IOException {
    ILaunchConfigurationWorkingCopy crash =
        machine.host(Debuggee.configure(Hip.fixture("workbench/gpu.hip").executable()));
    crash.setAttribute(ATTR_PROGRAM_ARGUMENTS, "fault");
    try (Debuggee faulted = Debuggee.debug(crash)) {
      faulted.awaitStop(1);
      var file = new Engine.FileRef(there.resolve("gpucore.1").toString());
      Ui.await(faulted.session().engine().writeCore(file));
    }
    ILaunchConfigurationWorkingCopy core =
        machine.host(Debuggee.configure(LaunchAttributes.CORE_TYPE));
    core.setAttribute(ATTR_PROJECT_NAME, Projects.plain("laptop").getName());
    core.setAttribute(LaunchAttributes.REMOTE_FOLDER, there.toString());
    core.setAttribute(LaunchAttributes.GPU_CORE, "gpucore.1");
    core.setAttribute(LaunchAttributes.REMOTE_VARIABLES, "LANESCOPE_DBGAPI=" + Rocm.dbgapi());

    Debuggee.debug(core).awaitStop(1);

    SourceEditor.awaitPointerAt("@fault");
    assertThat(ViewTree.debugView().awaitRow("gpucore.1 (a core file")).contains("through ssh");
  }
}
