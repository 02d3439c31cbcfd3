package org.lanescope.launch.ui;

import java.util.List;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.SetupCheck;
import org.lanescope.core.TargetChoice;
import org.lanescope.core.TargetOptions;
import org.lanescope.launch.EngineQuery;
import org.lanescope.launch.EngineSettings;
import org.lanescope.protocol.Wire;

/** The doctor's checks with their cures, as text that can be copied. They are made in a job. */
final class SetupReport {
  private static final int HEIGHT = 260;
  private static final int MARGIN = 6;

  private final StyledText text;
  private @Nullable Job latest;

  SetupReport(Composite parent) {
    text = new StyledText(parent, SWT.BORDER | SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL);
    text.setMargins(MARGIN, MARGIN, MARGIN, MARGIN);
    text.setAlwaysShowScrollBars(false);
    text.addDisposeListener(_ -> cancel());
    GridDataFactory.fillDefaults()
        .grab(true, true)
        .span(Form.COLUMNS, 1)
        .hint(Form.WIDTH_HINT, HEIGHT)
        .applyTo(text);
  }

  void check(EngineSettings settings) {
    cancel();
    text.setText("Checking...");
    Display display = text.getDisplay();
    latest =
        Job.createSystem(
            "Check the GPU setup",
            progress -> {
              List<SetupCheck> checks = examine(settings, progress);
              Job job = Job.getJobManager().currentJob();
              if (!display.isDisposed()) {
                display.asyncExec(() -> show(job, checks));
              }
            });
    latest.schedule();
  }

  private void cancel() {
    if (latest != null) {
      latest.cancel();
      latest = null;
    }
  }

  private static List<SetupCheck> examine(EngineSettings settings, IProgressMonitor progress) {
    try {
      return EngineQuery.ask(
          settings, engine -> engine.doctor(TargetOptions.of(TargetChoice.AUTOMATIC)), progress);
    } catch (LanescopeException e) {
      return List.of(
          new SetupCheck("Debug engine", SetupCheck.Status.PROBLEM, Wire.messageOf(e), null));
    }
  }

  private void show(Job source, List<SetupCheck> checks) {
    if (!source.equals(latest)) {
      return;
    }
    text.setText("");
    for (SetupCheck check : checks) {
      text.append(text.getCharCount() == 0 ? "" : "\n\n");
      String heading = check.subject() + ": " + verdict(check.status());
      var bold = new StyleRange(text.getCharCount(), heading.length(), null, null, SWT.BOLD);
      text.append(heading + "\n" + check.finding());
      text.setStyleRange(bold);
      text.append(check.cure() == null ? "" : "\nCure: " + check.cure());
    }
  }

  private static String verdict(SetupCheck.Status status) {
    return switch (status) {
      case OK -> "OK";
      case WARNING -> "warning";
      case PROBLEM -> "problem";
    };
  }
}
