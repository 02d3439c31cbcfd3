package org.lanescope.crash.ui;

import java.io.File;

/** Two snapshots of one program. */
record ComparisonInput(File before, File after) implements ReportInput {
  @Override
  public String getName() {
    return before.getName() + " to " + after.getName();
  }
}
