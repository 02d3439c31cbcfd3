package org.lanescope.server.dap;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.BreakpointOptions;
import org.lanescope.core.LanescopeException;

/** What DAP can say about a breakpoint besides its place. */
record DapOptions(
    @Nullable String condition, @Nullable String hitCondition, @Nullable String logMessage) {
  private static final Pattern HITS = Pattern.compile("\\s*(>=|>|==|=)?\\s*(\\d{1,9})\\s*");
  private static final Pattern INTERPOLATED = Pattern.compile("\\{([^{}]+)}");

  /** Throws {@link LanescopeException} if the hit condition is malformed. */
  BreakpointOptions toOptions() {
    return counting()
        .withCondition(condition)
        .withPrintf(logMessage == null || logMessage.isBlank() ? null : printf(logMessage));
  }

  private BreakpointOptions counting() {
    if (hitCondition == null || hitCondition.isBlank()) {
      return BreakpointOptions.PLAIN;
    }
    Matcher hits = HITS.matcher(hitCondition);
    if (!hits.matches()) {
      throw new LanescopeException("Write the hit count as 5, >= 5, > 5 or == 5.");
    }
    String relation = hits.group(1) == null ? ">=" : hits.group(1);
    int count = Integer.parseInt(hits.group(2));
    return BreakpointOptions.of(relation.startsWith("="))
        .withIgnoreCount(relation.equals(">") ? count : Math.max(0, count - 1));
  }

  private static String printf(String message) {
    String literal = message.replace("\\", "\\\\").replace("\"", "\\\"").replace("%", "%%");
    return INTERPOLATED
        .matcher(message)
        .results()
        .map(DapOptions::argument)
        .collect(
            Collectors.joining(
                "", "\"" + INTERPOLATED.matcher(literal).replaceAll("%V") + "\"", ""));
  }

  private static String argument(MatchResult interpolated) {
    return ", " + interpolated.group(1);
  }
}
