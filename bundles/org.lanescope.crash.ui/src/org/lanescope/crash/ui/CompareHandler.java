package org.lanescope.crash.ui;

import java.io.File;
import java.util.Comparator;
import java.util.List;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;
import org.lanescope.hsa.ui.Refusals;

/** The Compare Snapshots command. The older file is taken as the earlier moment. */
public final class CompareHandler extends AbstractHandler {
  @Override
  public @Nullable Object execute(ExecutionEvent event) {
    List<File> files = Choosers.selected(event);
    if (files.size() != 2 || !files.stream().allMatch(Choosers::isSnapshot)) {
      files = Choosers.files(HandlerUtil.getActiveShell(event), "Choose Two Snapshots");
    }
    if (files.size() == 2) {
      List<File> byAge =
          files.stream().sorted(Comparator.comparingLong(File::lastModified)).toList();
      new ComparisonInput(byAge.getFirst(), byAge.getLast()).open();
    } else if (!files.isEmpty()) {
      Refusals.show("Compare Snapshots", "Choose exactly two snapshots.");
    }
    return null;
  }
}
