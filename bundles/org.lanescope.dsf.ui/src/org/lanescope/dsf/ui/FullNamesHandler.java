package org.lanescope.dsf.ui;

import java.util.Map;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.commands.IElementUpdater;
import org.eclipse.ui.menus.UIElement;
import org.jspecify.annotations.Nullable;
import org.lanescope.dsf.FullNames;

/** Unfolds template arguments in all views, or folds them again. */
public final class FullNamesHandler extends AbstractHandler implements IElementUpdater {
  @Override
  public @Nullable Object execute(ExecutionEvent event) {
    FullNames.show(!FullNames.areShown());
    PlatformUI.getWorkbench()
        .getService(ICommandService.class)
        .refreshElements(event.getCommand().getId(), null);
    return null;
  }

  @Override
  public void updateElement(UIElement element, Map parameters) {
    element.setChecked(FullNames.areShown());
  }
}
