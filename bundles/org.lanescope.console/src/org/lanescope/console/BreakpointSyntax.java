package org.lanescope.console;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lanescope.core.BreakpointOptions;
import org.lanescope.core.BreakpointSite;
import org.lanescope.core.GridFilter;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.SourceLine;

/**
 * The argument of a command such as {@code break}: {@code SUBJECT [workgroup F] [work-item F] [if
 * CONDITION]}.
 *
 * @param subject a place, or what to watch
 */
record BreakpointSyntax(String subject, BreakpointOptions options) {
  private static final Pattern FILE_AND_LINE = Pattern.compile("(.+):(\\d+)");
  private static final String QUOTED = "\"[^\"]*\"|'[^']*'|";
  private static final Pattern CONDITION = Pattern.compile(QUOTED + "(?<!\\S)(if)(?=[\\s(]|$)");
  private static final Pattern FILTER =
      Pattern.compile(QUOTED + "(?<!\\S)(workgroup|work-item)\\s+([-\\d\\s,*()]+)(?!\\S)");

  static BreakpointSyntax parse(String text, boolean temporary) {
    BreakpointOptions options = BreakpointOptions.of(temporary);
    String head = text;
    Matcher keyword = CONDITION.matcher(text);
    while (options.condition() == null && keyword.find()) {
      if (keyword.group(1) != null) {
        head = text.substring(0, keyword.start());
        options = options.withCondition(text.substring(keyword.end()));
        if (options.condition() == null) {
          throw new LanescopeException("Write a condition after \"if\".");
        }
      }
    }
    StringBuilder subject = new StringBuilder();
    Matcher filter = FILTER.matcher(head);
    while (filter.find()) {
      if (filter.group(1) != null) {
        GridFilter given = GridFilter.parse(filter.group(2));
        options =
            filter.group(1).equals("workgroup")
                ? options.withFilters(given, options.workItems())
                : options.withFilters(options.workgroups(), given);
        filter.appendReplacement(subject, "");
      }
    }
    String rest = filter.appendTail(subject).toString().strip();
    if (rest.matches("(?s)[^\"']*\\s(workgroup|work-item)(\\s[^\"']*)?")) {
      throw new LanescopeException(
          "A filter needs coordinates, as in \"workgroup 3\" or \"work-item 0-7,*\".");
    }
    return new BreakpointSyntax(rest, options);
  }

  /** FILE:LINE, a LINE of the current file, a FUNCTION, *ADDRESS, or nothing for here. */
  static BreakpointSite site(String text, Session session) {
    if (text.isEmpty()) {
      return new BreakpointSite.AtAddress(session.location().address());
    }
    if (text.startsWith("*")) {
      return new BreakpointSite.AtAddress(session.evaluator().address(text.substring(1)).offset());
    }
    if (text.matches("\\d+")) {
      return atLine(
          session
              .focusIfAny()
              .map(_ -> session.location().line())
              .map(SourceLine::file)
              .orElseThrow(
                  () ->
                      new LanescopeException(
                          "There is no current source file. Write FILE:" + text + ".")),
          text);
    }
    String place = Arguments.unquote(text);
    Matcher line = FILE_AND_LINE.matcher(place);
    return line.matches()
        ? atLine(line.group(1), line.group(2))
        : new BreakpointSite.AtFunction(place);
  }

  private static BreakpointSite atLine(String file, String number) {
    int line = Arguments.number(number, "a line number");
    if (line == 0) {
      throw new LanescopeException("Lines count from 1.");
    }
    return new BreakpointSite.AtLine(new SourceLine(file, line));
  }
}
