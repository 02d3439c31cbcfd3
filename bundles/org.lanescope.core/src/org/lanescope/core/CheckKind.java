package org.lanescope.core;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.Collectors;

/** A kind of bug that the simulator can look for. */
public enum CheckKind {
  OUT_OF_BOUNDS("out-of-bounds", "an access outside a buffer, LDS or private memory"),
  USE_AFTER_FREE("use-after-free", "an access to a buffer that was freed"),
  RACE("race", "accesses of two waves to one place that nothing orders"),
  UNINITIALIZED("uninitialized", "a use of memory that nothing has written"),
  BARRIER("barrier", "a barrier that is divergent or never completes"),
  WAIT_COUNT("wait-count", "a use of a register before its load was waited for"),
  NAN("nan", "arithmetic that makes a NaN or an infinity");

  private final String label;
  private final String description;

  CheckKind(String label, String description) {
    this.label = label;
    this.description = description;
  }

  /** The name on the command line and in JSON. */
  public String label() {
    return label;
  }

  /** What it finds, as a phrase. */
  public String description() {
    return description;
  }

  /** What "all" stands for. Many right programs make infinities, so that check must be named. */
  public static Set<CheckKind> all() {
    return EnumSet.complementOf(EnumSet.of(NAN));
  }

  /** Reads labels and "all", separated by commas or spaces. */
  public static Set<CheckKind> parse(String list) {
    Set<CheckKind> kinds = EnumSet.noneOf(CheckKind.class);
    for (String word : list.strip().split("[,\\s]+")) {
      kinds.addAll(word.equals("all") ? all() : Set.of(labelled(word)));
    }
    return kinds;
  }

  private static CheckKind labelled(String word) {
    return Arrays.stream(values())
        .filter(kind -> kind.label.equals(word))
        .findFirst()
        .orElseThrow(
            () ->
                new LanescopeException(
                    "There is no check \"%s\". Choose from %s, or all."
                        .formatted(
                            word,
                            Arrays.stream(values())
                                .map(CheckKind::label)
                                .collect(Collectors.joining(", ")))));
  }
}
