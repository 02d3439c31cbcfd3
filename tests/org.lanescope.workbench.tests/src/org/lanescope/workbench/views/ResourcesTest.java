package org.lanescope.workbench.views;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lanescope.workbench.views.ShownView.ALL;

import java.util.Arrays;
import java.util.List;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.swt.widgets.Display;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Ui;

/** Closed views leave no font, image or other resource of the system behind. */
@ExtendWith(CleanWorkbench.class)
class ResourcesTest {
  @Test
  void closingTheViewsFreesWhatTheyPaintedWith() throws CoreException {
    Tiles.stoppedAt("even");
    // The first round fills the workbench's own caches of fonts and icons.
    paintAndClose();
    Ui.run(() -> Display.getCurrent().setTracking(true));
    try {
      ALL.forEach(view -> Ui.showView(view.id()));
      ALL.forEach(view -> view.awaitPainted(1, 1, 0));
      assertThat(Ui.call(ResourcesTest::liveResources)).as("what the tracking sees").isNotEmpty();
      paintAndClose();
      assertThat(Ui.call(ResourcesTest::liveResources)).isEmpty();
    } finally {
      Ui.run(() -> Display.getCurrent().setTracking(false));
    }
  }

  private static void paintAndClose() {
    ALL.forEach(view -> view.awaitPainted(1, 1, 0));
    ALL.forEach(view -> Ui.run(() -> Ui.page().hideView(Ui.page().findView(view.id()))));
  }

  /** Where the views made each resource that is still alive. */
  private static List<StackTraceElement> liveResources() {
    return Arrays.stream(Display.getCurrent().getDeviceData().errors)
        .flatMap(
            creation ->
                Arrays.stream(creation.getStackTrace())
                    .filter(frame -> frame.getClassName().startsWith("org.lanescope.ui."))
                    .limit(1))
        .toList();
  }
}
