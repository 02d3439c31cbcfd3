package org.lanescope.crash.ui;

import java.io.File;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.part.EditorPart;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.LanescopeException;
import org.lanescope.hsa.ui.Clipboards;
import org.lanescope.hsa.ui.Refusals;

/** Shows what a crash log, a snapshot or a stopped session comes to. It never changes a file. */
public final class CrashEditor extends EditorPart {
  public static final String ID = "org.lanescope.crash.ui.editor";

  private @Nullable ReportInput input;
  private @Nullable ReportPane pane;
  private @Nullable Findings findings;
  private @Nullable Job loading;

  @Override
  public void init(IEditorSite site, IEditorInput given) throws PartInitException {
    input =
        given instanceof ReportInput own
            ? own
            : LogAssociation.fileOf(given)
                .map(file -> LogInput.of(List.of(file)))
                .orElseThrow(
                    () ->
                        new PartInitException(given.getName() + " is not a file on this machine."));
    setSite(site);
    setInput(given);
    setPartName(given.getName());
  }

  @Override
  public void createPartControl(Composite parent) {
    pane = new ReportPane(parent, this::follow, this::cancel);
    PlatformUI.getWorkbench().getHelpSystem().setHelp(parent, "org.lanescope.help.crashReport");
    load(input(), null);
  }

  /** Reads in the background, and then follows the link, if there is one. */
  private void load(ReportInput next, Page.@Nullable Link link) {
    release();
    input = next;
    UnaryOperator<IProgressMonitor> withBar =
        pane().showProgress(Page.of("Reading " + next.getName(), ""));
    Display display = getSite().getShell().getDisplay();
    ICoreRunnable read =
        monitor -> {
          Job job = Job.getJobManager().currentJob();
          Runnable outcome = read(next, withBar.apply(monitor), job, link);
          if (!display.isDisposed()) {
            display.asyncExec(outcome);
          }
        };
    loading = Job.create("Reading " + next.getName(), read);
    loading.schedule();
  }

  /** Gives what the UI thread is to do next. */
  private Runnable read(
      ReportInput next, IProgressMonitor monitor, Job job, Page.@Nullable Link link) {
    try {
      Findings loaded = Findings.load(next, monitor);
      return () -> succeed(job, loaded, link);
    } catch (CoreException | LanescopeException e) {
      return () -> fail(job, Page.of("No report", String.valueOf(e.getMessage())));
    } catch (OperationCanceledException _) {
      return () -> fail(job, cancelled());
    }
  }

  private void succeed(Job job, Findings loaded, Page.@Nullable Link link) {
    if (job != loading || pane().isDisposed()) {
      loaded.close();
      return;
    }
    findings = loaded;
    pane().show(loaded.page(), actions(loaded));
    if (link != null) {
      follow(link);
    }
  }

  private void fail(Job job, Page page) {
    if (job == loading && !pane().isDisposed()) {
      pane().show(page, Map.of("Read Again", () -> load(original(), null)));
    }
  }

  /** Without the code that was added since, which may be what failed. */
  private ReportInput original() {
    return getEditorInput() instanceof ReportInput own
        ? own
        : LogInput.of(List.of(LogAssociation.fileOf(getEditorInput()).orElseThrow()));
  }

  private void cancel() {
    Job job = Objects.requireNonNull(loading);
    fail(job, cancelled());
    release();
  }

  private static Page cancelled() {
    return Page.of("Cancelled", "The reading was cancelled.");
  }

  private Map<String, Runnable> actions(Findings loaded) {
    Map<String, Runnable> actions = new LinkedHashMap<>();
    Shell shell = getSite().getShell();
    actions.put("Copy Summary", () -> Clipboards.copy(loaded.summary()));
    if (input() instanceof LogInput logs && logs.isLocal()) {
      actions.put(
          "Add Executable...",
          () -> Choosers.file(shell, "The Program That Crashed").ifPresent(this::addExecutable));
      actions.put(
          "Add Code Objects...",
          () ->
              Choosers.folder(shell, "The Folder of Saved Code Objects")
                  .ifPresent(this::addCodeObjects));
    }
    if (input() instanceof ComparisonInput pair) {
      actions.put("Swap", () -> load(new ComparisonInput(pair.after(), pair.before()), null));
    }
    ReportSession session = loaded.session();
    if (session != null) {
      actions.put("Save Snapshot...", () -> SaveSnapshotHandler.ask(shell, session.gpu(), null));
    }
    return actions;
  }

  /** Reads the logs again, with the program for source lines and whole functions. */
  public void addExecutable(File program) {
    if (input() instanceof LogInput logs) {
      load(logs.withProgram(program.getPath()), null);
    }
  }

  private void addCodeObjects(File folder) {
    if (input() instanceof LogInput logs) {
      load(logs.withCodeObjects(folder.getPath()), null);
    }
  }

  private void follow(Page.Link link) {
    ReportSession session = findings == null ? null : findings.session();
    if (session != null && session.isCurrent()) {
      session.reveal(link, getSite().getWorkbenchWindow());
    } else if (input() instanceof LogInput) {
      load(input(), link);
    } else {
      Refusals.show("Open Wave", "The session has moved on or ended since this report was made.");
    }
  }

  private void release() {
    if (loading != null) {
      loading.cancel();
      loading = null;
    }
    if (findings != null) {
      findings.close();
      findings = null;
    }
  }

  @Override
  public void dispose() {
    release();
    if (input instanceof LogInput logs) {
      logs.request().files().forEach(file -> Scratch.discard(new File(file)));
    }
    super.dispose();
  }

  private ReportInput input() {
    return Objects.requireNonNull(input);
  }

  private ReportPane pane() {
    return Objects.requireNonNull(pane);
  }

  @Override
  public void setFocus() {
    pane().setFocus();
  }

  @Override
  public boolean isDirty() {
    return false;
  }

  @Override
  public boolean isSaveAsAllowed() {
    return false;
  }

  @Override
  public void doSave(IProgressMonitor monitor) {}

  @Override
  public void doSaveAs() {}
}
