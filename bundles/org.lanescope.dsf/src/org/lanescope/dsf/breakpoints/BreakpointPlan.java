package org.lanescope.dsf.breakpoints;

import java.util.Objects;
import org.eclipse.cdt.debug.core.CDebugUtils;
import org.eclipse.cdt.debug.core.model.ICAddressBreakpoint;
import org.eclipse.cdt.debug.core.model.ICBreakpoint;
import org.eclipse.cdt.debug.core.model.ICBreakpointType;
import org.eclipse.cdt.debug.core.model.ICDynamicPrintf;
import org.eclipse.cdt.debug.core.model.ICFunctionBreakpoint;
import org.eclipse.cdt.debug.core.model.ICLineBreakpoint;
import org.eclipse.cdt.debug.core.model.ICTracepoint;
import org.eclipse.cdt.debug.core.model.ICWatchpoint;
import org.eclipse.core.runtime.CoreException;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.BreakpointSite;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.SourceLine;
import org.lanescope.dsf.source.SourcePaths;
import org.lanescope.protocol.Wire;

/**
 * What to do about one of CDT's breakpoints.
 *
 * @param goal null if the engine cannot have it
 * @param caveat what is not honoured, in a whole sentence
 */
record BreakpointPlan(String name, @Nullable Goal goal, @Nullable String caveat) {
  static BreakpointPlan of(ICBreakpoint breakpoint, SourcePaths sources) throws CoreException {
    if (breakpoint instanceof ICWatchpoint watchpoint) {
      return watching(watchpoint);
    }
    if (!(breakpoint instanceof ICLineBreakpoint placed)
        || breakpoint instanceof ICTracepoint
        || breakpoint instanceof ICDynamicPrintf) {
      return new BreakpointPlan(
          "Breakpoint " + CDebugUtils.getBreakpointText(breakpoint, false).strip(),
          null,
          "Only line, function and address breakpoints and watchpoints work in GPU code; this one"
              + " is not set.");
    }
    try {
      BreakpointSite site = siteOf(placed, sources);
      return new BreakpointPlan(
          "Breakpoint " + site, new Goal.Code(site, isTemporary(breakpoint)), caveatOf(breakpoint));
    } catch (NumberFormatException e) {
      return new BreakpointPlan(
          "Breakpoint " + placed.getAddress(), null, "This is not an address.");
    }
  }

  private static BreakpointPlan watching(ICWatchpoint watchpoint) throws CoreException {
    String name = "Watchpoint " + watchpoint.getExpression();
    try {
      return new BreakpointPlan(
          name, Watch.of(watchpoint, isTemporary(watchpoint)), caveatOf(watchpoint));
    } catch (LanescopeException e) {
      return new BreakpointPlan(name, null, notSet(e));
    }
  }

  static String notSet(Throwable refusal) {
    return "It is not set. " + Wire.messageOf(refusal);
  }

  private static @Nullable String caveatOf(ICBreakpoint breakpoint) throws CoreException {
    return breakpoint.isConditional()
        ? "Conditions and ignore counts are not supported in GPU code; it stops at every hit."
        : null;
  }

  private static BreakpointSite siteOf(ICLineBreakpoint breakpoint, SourcePaths sources)
      throws CoreException {
    return switch (breakpoint) {
      case ICAddressBreakpoint at -> new BreakpointSite.AtAddress(parseAddress(at.getAddress()));
      // CDT names a function with its parameter types, and the engine without.
      case ICFunctionBreakpoint at ->
          new BreakpointSite.AtFunction(
              at.getFunction().replaceFirst("(?<!operator)\\(.*", "").strip());
      default -> {
        String file = Objects.requireNonNullElse(breakpoint.getSourceHandle(), "");
        yield new BreakpointSite.AtLine(
            new SourceLine(sources.recordedPath(file), breakpoint.getLineNumber()));
      }
    };
  }

  private static long parseAddress(String text) {
    return text.startsWith("0x")
        ? Long.parseUnsignedLong(text.substring(2), 16)
        : Long.parseUnsignedLong(text);
  }

  private static boolean isTemporary(ICBreakpoint breakpoint) throws CoreException {
    return breakpoint instanceof ICBreakpointType typed
        && (typed.getType() & ICBreakpointType.TEMPORARY) != 0;
  }
}
