package org.lanescope.debugger;

import java.util.ArrayList;
import java.util.List;
import org.lanescope.core.Finding;

/** What the checks have found in the present or the last run. */
public final class Checks {
  private final List<Finding> findings = new ArrayList<>();

  /** Oldest first. */
  public List<Finding> findings() {
    return List.copyOf(findings);
  }
}
