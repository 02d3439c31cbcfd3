package org.lanescope.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Link;
import org.eclipse.ui.IPageLayout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lanescope.core.Stop;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.Ui;

/** A long dispatch, as the Progress view shows it. */
@ExtendWith(CleanWorkbench.class)
class DispatchProgressTest {
  @Test
  void showsTheWorkgroupsUntilCancelSuspendsThem() throws CoreException {
    Probe.showPerspective();
    Debuggee debuggee = Probe.debug("spin");
    Job job = Ui.waitFor("a job", DispatchProgressTest::jobs, jobs -> !jobs.isEmpty()).getFirst();
    Ui.showView(IPageLayout.ID_PROGRESS_VIEW);
    Ui.waitUntil(
        "the count of workgroups",
        () ->
            Ui.widgets(Ui.window().getShell(), Link.class).stream()
                .anyMatch(link -> link.getText().contains("0 of 1 workgroups done")));
    Ui.screenshot("dispatch-progress");

    job.cancel();

    assertThat(debuggee.awaitStop(1).cause()).isEqualTo(Stop.Cause.SUSPENDED);
    Ui.waitUntil("the job to end", () -> jobs().isEmpty());
  }

  private static List<Job> jobs() {
    return Arrays.stream(Job.getJobManager().find(null))
        .filter(job -> job.getName().equals("Simulating spin"))
        .toList();
  }
}
