package org.lanescope.crash.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.CrashReport;

/** Styled lines of text, with links to waves. No text is ever read as markup. */
final class Page {
  /** What a piece of text is, which decides its font and colour. */
  enum Style {
    TITLE,
    HEADING,
    PLAIN,
    STRONG,
    DIM,
    ALARM,
    GOOD,
    CODE,
    LINK
  }

  /** A wave, and perhaps one of its lanes. */
  record Link(CrashReport.WaveKey wave, @Nullable Integer lane) {}

  /** A piece of a line. */
  record Span(Style style, String text, @Nullable Link link) {}

  /** A line; those of a card have a shaded ground. */
  record Line(boolean card, int indent, List<Span> spans) {
    private static final int MAX_CHARACTERS = 4_000;

    Line add(Style style, String text) {
      return add(style, text, null);
    }

    /** A log's control characters must not break or reorder the line. */
    Line add(Style style, String text, @Nullable Link link) {
      String shown =
          text.length() > MAX_CHARACTERS ? text.substring(0, MAX_CHARACTERS) + "..." : text;
      if (!shown.isEmpty()) {
        spans.add(
            new Span(style, shown.replace('\t', ' ').replaceAll("[\\p{Cc}\\p{Cf}]", "?"), link));
      }
      return this;
    }

    String text() {
      return spans.stream().map(Span::text).collect(Collectors.joining());
    }
  }

  private final List<Line> lines = new ArrayList<>();

  static Page of(String title, String message) {
    var page = new Page();
    page.line().add(Style.TITLE, title);
    message.lines().forEach(text -> page.line().add(Style.PLAIN, text));
    return page;
  }

  List<Line> lines() {
    return lines;
  }

  Line line() {
    return append(false, 0);
  }

  /** The indent counts from 1. */
  Line card(int indent) {
    return append(true, indent);
  }

  void heading(String title) {
    line();
    line().add(Style.HEADING, title);
  }

  private Line append(boolean card, int indent) {
    lines.add(new Line(card, indent, new ArrayList<>()));
    return lines.getLast();
  }
}
