package org.lanescope.dsf.ui.checks;

import java.util.Arrays;
import java.util.Optional;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.ui.actions.CompoundContributionItem;
import org.lanescope.core.CheckKind;
import org.lanescope.dsf.breakpoints.CheckBreakpoint;

/** An item for each check, which adds its breakpoint or removes it. */
public final class ChecksMenu extends CompoundContributionItem {
  @Override
  protected IContributionItem[] getContributionItems() {
    return Arrays.stream(CheckKind.values())
        .map(ChecksMenu::toggle)
        .map(ActionContributionItem::new)
        .toArray(IContributionItem[]::new);
  }

  private static IAction toggle(CheckKind kind) {
    Optional<CheckBreakpoint> kept =
        CheckBreakpoint.kept().stream()
            .filter(breakpoint -> breakpoint.kind().equals(Optional.of(kind)))
            .findAny();
    ICoreRunnable change =
        kept.isPresent() ? _ -> kept.get().delete() : _ -> CheckBreakpoint.keep(kind);
    IAction action =
        new Action(kind.label() + ": " + kind.description(), IAction.AS_CHECK_BOX) {
          @Override
          public void run() {
            Job.createSystem("Change GPU check", change).schedule();
          }
        };
    action.setChecked(kept.isPresent());
    return action;
  }
}
