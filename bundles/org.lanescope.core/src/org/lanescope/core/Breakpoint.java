package org.lanescope.core;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A breakpoint and what became of it.
 *
 * @param locations empty while it is pending
 * @param remark why it is pending, or that it moved to a later line, in whole sentences
 */
public record Breakpoint(
    int id,
    BreakpointSite site,
    BreakpointOptions options,
    boolean enabled,
    List<CodeLocation> locations,
    @Nullable String remark,
    int hits) {
  public boolean temporary() {
    return options.temporary();
  }
}
