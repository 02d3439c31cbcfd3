package org.lanescope.debugger.code;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.CodeLocation;

/**
 * What a breakpoint's site means in the loaded code.
 *
 * @param remark why there is no address, or why it is not quite the one asked for
 */
public record Resolution(List<Site> sites, @Nullable String remark) {
  /** An address, and how many inlined frames there lie below the one that the user named. */
  public record Site(CodeLocation location, int hiddenFrames) {}

  public static Resolution pending(String remark) {
    return new Resolution(List.of(), remark);
  }

  public int hiddenFramesAt(long address) {
    for (Site site : sites) {
      if (site.location().address() == address) {
        return site.hiddenFrames();
      }
    }
    return 0;
  }
}
