package org.lanescope.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URL;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.core.commands.ParameterizedCommand;
import org.eclipse.core.runtime.Platform;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IContributionManager;
import org.eclipse.jface.bindings.keys.KeySequence;
import org.eclipse.jface.bindings.keys.ParseException;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.keys.IBindingService;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lanescope.ui.GpuDebugPerspective;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Ui;
import org.osgi.framework.FrameworkUtil;

/** Keys that lead everywhere, and icons that are sharp on any screen. */
@ExtendWith(CleanWorkbench.class)
class AccessTest {
  @Test
  void aKeyLeadsIntoEveryView() {
    Ui.showPerspective(GpuDebugPerspective.ID);
    Map<String, String> views =
        Map.of(
            "W", GpuDebugPerspective.WAVEFRONTS_VIEW,
            "G", GpuDebugPerspective.WORKGROUPS_VIEW,
            "L", GpuDebugPerspective.LANES_VIEW,
            "E", GpuDebugPerspective.MASK_VIEW,
            "S", GpuDebugPerspective.LDS_VIEW,
            "D", IDebugUIConstants.ID_DEBUG_VIEW,
            "C", GpuDebugPerspective.DEBUGGER_CONSOLE_VIEW);
    views.forEach(
        (key, view) -> {
          Ui.run(
              () ->
                  Ui.window()
                      .getService(IHandlerService.class)
                      .executeCommand(commandOf(key), null));
          assertThat(Ui.call(() -> Ui.page().getActivePartReference().getId())).isEqualTo(view);
        });
  }

  @Test
  void theCommandsHaveKeysThatNothingElseTakes() {
    assertThat(Ui.call(() -> bindings().getPerfectMatch(KeySequence.getInstance("M2+M3+G"))))
        .isNull();
    assertThat("OIFPMAT".split(""))
        .extracting(key -> Ui.call(() -> commandOf(key).getName()))
        .containsExactly(
            "Go to Smallest Group",
            "Go to Work-Item...",
            "Filter Waves...",
            "Pin or Unpin Wave",
            "Toggle Merged Stacks",
            "Add to Lanes View",
            "Show Template Arguments");
  }

  @Test
  void aViewsMenuRepeatsItsButtons() {
    Ui.showPerspective(GpuDebugPerspective.ID);
    IActionBars bars = Ui.showView(GpuDebugPerspective.LDS_VIEW).getViewSite().getActionBars();
    assertThat(actionsOf(bars.getMenuManager()))
        .isNotEmpty()
        .isEqualTo(actionsOf(bars.getToolBarManager()));
  }

  @Test
  void everyIconIsDrawnAtTheScreensOwnScale() {
    List<URL> icons =
        Stream.of(FrameworkUtil.getBundle(Platform.class).getBundleContext().getBundles())
            .filter(bundle -> bundle.getSymbolicName().startsWith("org.lanescope."))
            .flatMap(bundle -> Stream.ofNullable(bundle.findEntries("icons", "*.*", true)))
            .flatMap(entries -> Collections.list(entries).stream())
            .toList();
    assertThat(icons).hasSizeGreaterThan(20);
    for (URL icon : icons) {
      ImageDescriptor image = ImageDescriptor.createFromURL(icon);
      assertThat(icon.getPath()).endsWith(".svg");
      assertThat(Ui.call(() -> image.getImageData(200).width))
          .as(icon.getPath())
          .isEqualTo(2 * Ui.call(() -> image.getImageData(100).width));
    }
  }

  private static List<IAction> actionsOf(IContributionManager manager) {
    return Stream.of(Ui.call(manager::getItems))
        .filter(ActionContributionItem.class::isInstance)
        .map(item -> ((ActionContributionItem) item).getAction())
        .toList();
  }

  private static ParameterizedCommand commandOf(String key) throws ParseException {
    return bindings()
        .getPerfectMatch(KeySequence.getInstance("M2+M3+G " + key))
        .getParameterizedCommand();
  }

  private static IBindingService bindings() {
    return PlatformUI.getWorkbench().getService(IBindingService.class);
  }
}
