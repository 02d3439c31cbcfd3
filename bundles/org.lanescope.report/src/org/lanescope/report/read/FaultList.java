package org.lanescope.report.read;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.GpuFault;

/**
 * The faults of one process. Each layer of the runtime reports a fault in its own wording, and one
 * wording may take several lines; here they become one fault.
 */
final class FaultList {
  static final int MAX_FAULTS = 10_000;

  /** How many faults back a line's own may be, when unlabelled processes write at once. */
  private static final int REACH = 64;

  private static final int MAX_DETAILS = 8;

  private final List<Draft> drafts = new ArrayList<>();

  /** Who reports a fault. Later ones give the better reason. */
  enum Wording {
    HIP_MEMORY,
    QUEUE,
    HIP_QUEUE,
    AGENT,
    RUNTIME
  }

  /** A fault of which more may yet be read. */
  static final class Draft {
    private final Set<Wording> wordings = EnumSet.noneOf(Wording.class);
    private final Set<String> details = new LinkedHashSet<>();
    private boolean memory;
    private @Nullable Wording reasonFrom;
    private @Nullable String reason;
    @Nullable Long address;
    @Nullable Integer node;
    @Nullable String kernel;

    void explain(Wording wording, @Nullable String text) {
      if (text != null
          && !text.isBlank()
          && (reasonFrom == null || wording.compareTo(reasonFrom) > 0)) {
        reasonFrom = wording;
        reason = text.strip();
      }
    }

    void detail(String phrase) {
      if (details.size() < MAX_DETAILS) {
        details.add(phrase);
      }
    }

    boolean isMemoryFault() {
      return memory;
    }

    GpuFault toFault() {
      return new GpuFault(
          reason != null ? reason : memory ? "Memory access fault" : "Queue error",
          address,
          node,
          kernel,
          List.copyOf(details));
    }
  }

  /** The fault that a line tells of: one that another wording has begun, or else a new one. */
  Draft report(Wording wording, boolean memory, @Nullable Long address) {
    List<Draft> open =
        recent().filter(each -> !each.wordings.contains(wording) && each.memory == memory).toList();
    Draft draft =
        open.stream()
            .filter(each -> address != null && address.equals(each.address))
            .findFirst()
            .or(
                () ->
                    open.stream()
                        .filter(each -> address == null || each.address == null)
                        .findFirst())
            .orElseGet(this::add);
    draft.wordings.add(wording);
    draft.memory = memory;
    draft.address = address != null ? address : draft.address;
    return draft;
  }

  private Draft add() {
    Draft draft = new Draft();
    if (!isFull()) {
      drafts.add(draft);
    }
    return draft;
  }

  boolean isFull() {
    return drafts.size() == MAX_FAULTS;
  }

  private Stream<Draft> recent() {
    return drafts.reversed().stream().limit(REACH);
  }

  List<Draft> all() {
    return drafts;
  }
}
