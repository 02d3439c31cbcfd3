package org.lanescope.dsf.breakpoints;

import java.math.BigInteger;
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
import org.eclipse.cdt.debug.core.model.ICWatchpoint2;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.runtime.CoreException;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.BreakpointOptions;
import org.lanescope.core.BreakpointSite;
import org.lanescope.core.CheckKind;
import org.lanescope.core.Focus;
import org.lanescope.core.GridFilter;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.MemoryAccess;
import org.lanescope.core.SourceLine;
import org.lanescope.dsf.source.SourcePaths;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.Wire;

/**
 * What to do about a breakpoint of the workspace. Equal plans need no new request.
 *
 * @param request null if the engine cannot have it; a watchpoint's is still without a scope
 * @param refusal why it cannot, in whole sentences
 */
record BreakpointPlan(
    String name, Engine.@Nullable BreakpointRequest request, @Nullable String refusal) {
  static BreakpointPlan of(ICBreakpoint breakpoint, SourcePaths sources) throws CoreException {
    String name = "Breakpoint " + CDebugUtils.getBreakpointText(breakpoint, false).strip();
    try {
      BreakpointSite site;
      if (breakpoint instanceof ICWatchpoint watchpoint) {
        name = "Watchpoint " + watchpoint.getExpression();
        site = siteOf(watchpoint);
      } else if (breakpoint instanceof ICLineBreakpoint placed
          && !(breakpoint instanceof ICTracepoint)) {
        site = siteOf(placed, sources);
        name = "Breakpoint " + site;
      } else {
        return new BreakpointPlan(
            name,
            null,
            "Tracepoints and event breakpoints do not work in GPU code; this one is not set.");
      }
      return new BreakpointPlan(
          name, new Engine.BreakpointRequest(site, optionsOf(breakpoint)), null);
    } catch (LanescopeException e) {
      return new BreakpointPlan(name, null, notSet(e));
    }
  }

  static BreakpointPlan of(CheckKind kind) {
    return new BreakpointPlan(
        "Check " + kind.label(),
        new Engine.BreakpointRequest(new BreakpointSite.AtFinding(kind), false),
        null);
  }

  static String notSet(Throwable refusal) {
    return "It is not set. " + Wire.messageOf(refusal).lines().findFirst().orElse("");
  }

  boolean isWatchpoint() {
    return request != null && request.site() instanceof BreakpointSite.AtMemory;
  }

  /** The request, in which a watchpoint names the variables of this frame. */
  Engine.@Nullable BreakpointRequest requestIn(@Nullable Focus scope) {
    return request != null && request.site() instanceof BreakpointSite.AtMemory memory
        ? new Engine.BreakpointRequest(
            new BreakpointSite.AtMemory(
                memory.expression(), memory.bytes(), memory.access(), scope),
            request.options())
        : request;
  }

  private static BreakpointOptions optionsOf(ICBreakpoint breakpoint) throws CoreException {
    IMarker marker = breakpoint.getMarker();
    return BreakpointOptions.of(isTemporary(breakpoint))
        .withCondition(breakpoint.getCondition())
        .withIgnoreCount(Math.max(0, breakpoint.getIgnoreCount()))
        .withFilters(
            GridFilter.parse(marker.getAttribute(GpuFilters.WORKGROUPS, "")),
            GridFilter.parse(marker.getAttribute(GpuFilters.WORK_ITEMS, "")))
        .withPrintf(breakpoint instanceof ICDynamicPrintf printf ? printf.getPrintfString() : null);
  }

  /** With a range, the expression is an address, unless it dereferences one. */
  private static BreakpointSite siteOf(ICWatchpoint watchpoint) throws CoreException {
    String expression = watchpoint.getExpression().strip();
    int bytes = 0;
    if (watchpoint instanceof ICWatchpoint2 ranged && !expression.startsWith("*")) {
      bytes = ranged.getRange().min(BigInteger.valueOf(Integer.MAX_VALUE)).intValue();
      if (bytes > 0 && !ranged.getMemorySpace().isEmpty() && !expression.contains("#")) {
        expression = ranged.getMemorySpace() + "#(" + expression + ")";
      }
    }
    return new BreakpointSite.AtMemory(expression, bytes, accessOf(watchpoint), null);
  }

  private static MemoryAccess accessOf(ICWatchpoint watchpoint) throws CoreException {
    if (!watchpoint.isReadType()) {
      return MemoryAccess.WRITE;
    }
    return watchpoint.isWriteType() ? MemoryAccess.ANY : MemoryAccess.READ;
  }

  static BreakpointSite siteOf(ICLineBreakpoint breakpoint, SourcePaths sources)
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
    try {
      return text.startsWith("0x")
          ? Long.parseUnsignedLong(text.substring(2), 16)
          : Long.parseUnsignedLong(text);
    } catch (NumberFormatException e) {
      throw new LanescopeException(text + " is not an address.", e);
    }
  }

  private static boolean isTemporary(ICBreakpoint breakpoint) throws CoreException {
    return breakpoint instanceof ICBreakpointType typed
        && (typed.getType() & ICBreakpointType.TEMPORARY) != 0;
  }
}
