package org.lanescope.workbench.crash;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.expressions.EvaluationContext;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.IBreakpointManager;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.ISources;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.console.IHyperlink;
import org.eclipse.ui.console.TextConsole;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.part.ISetSelectionTarget;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.lanescope.core.Stop;
import org.lanescope.crash.ui.CompareHandler;
import org.lanescope.crash.ui.CrashEditor;
import org.lanescope.crash.ui.SaveSnapshotHandler;
import org.lanescope.hsa.ui.Clipboards;
import org.lanescope.testkit.Command;
import org.lanescope.ui.GpuDebugPerspective;
import org.lanescope.workbench.Footprint;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.Projects;
import org.lanescope.workbench.harness.Ui;

/** The ways to a crash report: logs, the clipboard, the Console, a session and snapshots. */
@ExtendWith(CleanWorkbench.class)
class CrashReportTest {
  private static final String TITLE = "Memory violation in overrun";
  private static final String DUMP = "org.lanescope.hsa.ui.dump";

  private static String log;

  @BeforeAll
  static void crashWithTheReportInAFile(@TempDir Path folder) throws Exception {
    Ui.showPerspective(GpuDebugPerspective.ID);
    Debuggee.run(Overrun.withAgent("--output=" + folder + "/agent-%p.log"));
    assertThat(Screen.awaitReport(TITLE))
        .contains(Overrun.faultingLine(), "lanes 40-43", "1 fault message");
    try (Stream<Path> files = Files.list(folder)) {
      log = Files.readString(files.findFirst().orElseThrow());
    }
    Projects.removeAll();
  }

  @AfterEach
  void cleanUp() throws CoreException {
    Projects.removeAll();
  }

  @Test
  void aLogOfTwoRanksOpensAtTheRightRankAndTakesTheExecutable(@TempDir Path folder)
      throws Exception {
    Path file =
        Files.writeString(
            folder.resolve("slurm é 1.out"),
            log.replaceAll("(?m)^", "0: ") + log.replaceAll("(?m)^", "7: "));
    IEditorPart editor =
        Ui.call(() -> IDE.openEditorOnFileStore(Ui.page(), EFS.getStore(file.toUri())));
    assertThat(Screen.awaitReport(TITLE))
        .contains("2 faults on ranks 0,7, GPU node 1", "in overrun, ranks 0,7", "of rank 0");
    Ui.run(() -> ((CrashEditor) editor).addExecutable(Overrun.executable().toFile()));
    String report = Screen.awaitReport(TITLE);
    assertThat(report).contains(Overrun.faultingLine());

    int rank = report.indexOf("Bad address in rank 7");
    Screen.clickInReport(
        report.substring(rank, report.indexOf("40  41", rank) + "40  41".length()));
    Screen.awaitLane(GpuDebugPerspective.LANES_VIEW, 41);
    Ui.screenshot("crash-ranks");
    ILaunch session = DebugPlugin.getDefault().getLaunchManager().getLaunches()[0];
    var console = (TextConsole) DebugUITools.getConsole(session.getProcesses()[0]);
    String said = Ui.waitFor("the fault", console.getDocument()::get, text -> !text.isEmpty());
    assertThat(said).containsOnlyOnce("The GPU stopped");
    Ui.run(() -> Ui.page().closeEditor(editor, false));
    Ui.waitUntil("the session to end with its editor", session::isTerminated);
    assertThat(file).exists();
  }

  @Test
  void aSelectedFolderAndFileMakeOneReport() throws Exception {
    IProject project = Projects.plain("job");
    IFolder ranks = project.getFolder("ranks");
    ranks.create(true, true, null);
    Projects.write(project, "ranks/a.log", log.replaceAll("(?m)^", "1: "));
    Projects.write(project, "ranks/b.log", log.replaceAll("(?m)^", "2: "));
    IFile other = Projects.write(project, "c.log", log.replaceAll("(?m)^", "5: "));

    var explorer = (ISetSelectionTarget) Ui.showView(IPageLayout.ID_PROJECT_EXPLORER);
    Ui.waitUntil(
        "both to be selected",
        () -> {
          explorer.selectReveal(new StructuredSelection(List.of(ranks, other)));
          return Ui.page().getSelection() instanceof StructuredSelection chosen
              && chosen.size() == 2;
        });
    Screen.command("org.lanescope.crash.ui.openSelected");
    Ui.showView(IDebugUIConstants.ID_DEBUG_VIEW);

    assertThat(Screen.awaitReport(TITLE)).contains("ranks 1-2,5");
  }

  @Test
  void cancellingALogThatNeverEndsLeavesNoEngine(@TempDir Path folder) throws Exception {
    Path pipe = folder.resolve("endless.out");
    Command.output("mkfifo", pipe);
    Ui.waitFor("earlier engines to end", Footprint::engines, List::isEmpty);
    Ui.run(() -> IDE.openEditor(Ui.page(), pipe.toUri(), CrashEditor.ID, true));
    Screen.awaitReport("Reading endless.out");
    Ui.waitFor("its engine", Footprint::engines, engines -> !engines.isEmpty());

    Screen.press(Ui.call(() -> Ui.window().getShell()), "Cancel");

    assertThat(Screen.awaitReport("Cancelled")).contains("The reading was cancelled");
    Ui.waitFor("the engine to end", Footprint::engines, List::isEmpty);
  }

  @Test
  void aPastedLogIsReadAndItsSummaryCopied() {
    Ui.run(() -> Clipboards.copy("```\r\n" + log.replace("\n", "\r\n") + "```"));
    Screen.command("org.lanescope.crash.ui.paste");
    assertThat(Screen.awaitReport(TITLE)).contains("lanes 40-43");
    Screen.press(Ui.call(() -> Ui.window().getShell()), "Copy Summary");
    assertThat(Ui.call(Clipboards::paste)).startsWith("1 fault message").contains("lanes 40-43");
  }

  @Test
  void aLogsOwnInstructionsAreListedWithoutGaps() {
    Ui.run(() -> Clipboards.copy(log));
    Screen.command("org.lanescope.crash.ui.paste");
    Screen.awaitReport(TITLE);
    Screen.clickInReport("40  41");
    Screen.awaitLane(GpuDebugPerspective.LANES_VIEW, 41);
    List<String> fromPc =
        log.lines()
            .dropWhile(line -> !line.contains("=>"))
            .filter(line -> line.contains(">:"))
            .limit(2)
            .map(line -> line.substring(line.indexOf(">:") + 2).strip())
            .toList();

    IViewPart view = Ui.showView("org.eclipse.cdt.dsf.debug.ui.disassembly.view");
    var viewer = (ITextViewer) view.getAdapter(ITextOperationTarget.class);
    String listed =
        Ui.waitFor(
            "the instructions",
            () -> viewer.getDocument().get(),
            text -> fromPc.stream().allMatch(text::contains));
    Ui.screenshot("crash-disassembly");
    Ui.run(() -> Ui.page().hideView(view));

    int first = listed.indexOf(fromPc.getFirst());
    assertThat(listed.substring(first, listed.indexOf(fromPc.getLast(), first)))
        .doesNotContain("...");
  }

  @Test
  void textWithNoCrashInItSaysSo() {
    Ui.run(() -> Clipboards.copy("<a>all is well</a>"));
    Screen.command("org.lanescope.crash.ui.paste");
    assertThat(Screen.awaitReport("No report").lines()).hasSizeGreaterThan(1);
  }

  @Test
  void aHangIsDumpedAndTheConsoleLinksToItsReport() throws CoreException {
    ILaunchConfigurationWorkingCopy configuration = Overrun.withAgent("--all");
    configuration.setAttribute(ICDTLaunchConfigurationConstants.ATTR_PROGRAM_ARGUMENTS, "hang");
    Debuggee program = Debuggee.run(configuration);
    program.awaitOutput("hanging");
    Screen.command(DUMP);
    program.awaitOutput("End of disassembly");
    TextConsole console = (TextConsole) DebugUITools.getConsole(program.process());
    IHyperlink link = Ui.waitFor("a link", console::getHyperlinks, links -> links.length > 0)[0];
    Ui.run(link::linkActivated);
    assertThat(Screen.awaitReport("No fault is recorded")).contains("in hang");
    assertThat(program.launch().isTerminated()).isFalse();
  }

  @Test
  void aProgramWhoseAgentDoesNotListenGetsNoSignal() throws CoreException {
    ILaunchConfigurationWorkingCopy configuration =
        Overrun.inCdt(Map.of("HSA_TOOLS_LIB", Overrun.AGENT));
    configuration.setAttribute(
        ICDTLaunchConfigurationConstants.ATTR_PROGRAM_NAME, "/usr/bin/sleep");
    configuration.setAttribute(ICDTLaunchConfigurationConstants.ATTR_PROGRAM_ARGUMENTS, "600");
    Debuggee program = Debuggee.run(configuration);
    Screen.command(DUMP);
    assertThat(Screen.dismiss("Dump Wavefronts")).contains("its agent does not listen");
    assertThat(program.launch().isTerminated()).isFalse();
  }

  @Test
  void aLiveFaultIsReportedSavedAndCompared() throws Exception {
    IProject project = Projects.plain("snapshots");
    Debuggee program = Debuggee.stoppedAt(Overrun.executable(), Overrun.SOURCE, "first");
    IFile before = save(program, project.getFile("before.lanescope"));
    IBreakpointManager breakpoints = DebugPlugin.getDefault().getBreakpointManager();
    breakpoints.removeBreakpoints(breakpoints.getBreakpoints(), true);
    while (program.stop().cause() != Stop.Cause.EXCEPTION) {
      long next = program.stop().number() + 1;
      program.resume();
      program.awaitStop(next);
    }
    Screen.command("org.lanescope.crash.ui.show");
    assertThat(Screen.awaitReport(TITLE)).contains("lanes 40-43");
    IFile after = save(program, project.getFile("after.lanescope"));
    program.close();
    Ui.run(() -> Ui.page().closeAllEditors(false));

    Ui.run(() -> IDE.openEditor(Ui.page(), after));
    assertThat(Screen.awaitReport(TITLE)).contains(Overrun.faultingLine());

    var selected = new EvaluationContext(null, List.of());
    selected.addVariable(
        ISources.ACTIVE_CURRENT_SELECTION_NAME, new StructuredSelection(List.of(after, before)));
    Ui.run(() -> new CompareHandler().execute(new ExecutionEvent(null, Map.of(), null, selected)));
    assertThat(Screen.awaitReport("From before.lanescope to after.lanescope"))
        .contains("to overrun at " + Overrun.faultingLine());
    Ui.screenshot("snapshots-compared");
  }

  private static IFile save(Debuggee program, IFile file) {
    SaveSnapshotHandler.save(program.session(), file.getLocation().toFile());
    Ui.waitUntil(file.getName(), file::exists);
    return file;
  }
}
