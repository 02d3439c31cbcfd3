package org.lanescope.dsf.ui;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.commands.State;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;
import org.lanescope.dsf.FullNames;

/** Unfolds template arguments in all views, or folds them again. */
public final class FullNamesHandler extends AbstractHandler {
  @Override
  public @Nullable Object execute(ExecutionEvent event) throws ExecutionException {
    HandlerUtil.toggleCommandState(event.getCommand());
    return null;
  }

  /** The command's tick, which is the choice itself. */
  public static final class Tick extends State {
    @Override
    public Object getValue() {
      return FullNames.areShown();
    }

    @Override
    public void setValue(Object shown) {
      FullNames.show(Boolean.TRUE.equals(shown));
      super.setValue(shown);
    }
  }
}
