package org.lanescope.dsf.ui.control;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.Separator;
import org.eclipse.ui.actions.CompoundContributionItem;
import org.lanescope.core.Scheduling;
import org.lanescope.dsf.launch.DebugModel;
import org.lanescope.protocol.Engine;

/** The items that set a session's scheduler locking and non-stop mode. */
public final class SchedulingMenu extends CompoundContributionItem {
  @Override
  protected IContributionItem[] getContributionItems() {
    return Sessions.current()
        .filter(model -> !model.session().isReadOnly())
        .map(SchedulingMenu::itemsFor)
        .orElseGet(() -> List.of(item("No GPU program runs", false, () -> {})))
        .toArray(IContributionItem[]::new);
  }

  private static List<IContributionItem> itemsFor(DebugModel model) {
    Engine engine = model.session().engine();
    Scheduling now = model.runControl().scheduling();
    List<IContributionItem> items = new ArrayList<>();
    for (Scheduling.Locking locking :
        List.of(Scheduling.Locking.OFF, Scheduling.Locking.STEP, Scheduling.Locking.ON)) {
      var chosen = new Scheduling(locking, now.nonStop());
      items.add(
          choice(labelOf(locking), IAction.AS_RADIO_BUTTON, chosen.equals(now), engine, chosen));
    }
    items.add(new Separator());
    var toggled = new Scheduling(now.locking(), !now.nonStop());
    items.add(choice("&Non-Stop", IAction.AS_CHECK_BOX, now.nonStop(), engine, toggled));
    items.add(
        item(
            "Resume &All Waves",
            model.session().snapshot().isStopped(),
            () -> Sessions.showRefusal(engine.resume())));
    return items;
  }

  private static String labelOf(Scheduling.Locking locking) {
    return switch (locking) {
      case OFF -> "Locking O&ff: Other Waves Run During Steps";
      case STEP -> "Locking &Step: Other Waves Are Held During Steps";
      case ON -> "Locking &On: Only the Focused Wave Runs";
    };
  }

  private static IContributionItem choice(
      String label, int style, boolean checked, Engine engine, Scheduling result) {
    Action action =
        new Action(label, style) {
          /** A radio item is also run as it loses its mark. */
          @Override
          public void run() {
            if (isChecked() || style == IAction.AS_CHECK_BOX) {
              Sessions.showRefusal(engine.schedule(result));
            }
          }
        };
    action.setChecked(checked);
    return new ActionContributionItem(action);
  }

  private static IContributionItem item(String label, boolean enabled, Runnable effect) {
    Action action =
        new Action(label) {
          @Override
          public void run() {
            effect.run();
          }
        };
    action.setEnabled(enabled);
    return new ActionContributionItem(action);
  }
}
