package org.lanescope.ui.presentation;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A line that a view shows under its content. Parts of it may be links. */
public record Remark(Tone tone, List<Part> parts) {

  /** How much attention it asks for. */
  public enum Tone {
    PLAIN,
    WARNING,
    ALARM
  }

  /** Some words, and what clicking them does, if anything. */
  public record Part(String text, @Nullable Runnable link) {
    public Part(String text) {
      this(text, null);
    }
  }

  public Remark(Tone tone, Part... parts) {
    this(tone, List.of(parts));
  }

  public String text() {
    return parts.stream().map(Part::text).collect(Collectors.joining());
  }
}
