package org.lanescope.simulator.check;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Address;
import org.lanescope.core.CheckKind;
import org.lanescope.core.Detection;
import org.lanescope.core.Finding;
import org.lanescope.core.Wording;

/** The detections of a run. Those of one kind at the same sites are counted as one. */
final class Reports {
  private final Map<Key, Entry> entries = new LinkedHashMap<>();

  private record Key(CheckKind kind, Site site, @Nullable Site earlier) {}

  /** The memory that a detection is about. */
  record Cell(Address address, int bytes) {
    @Override
    public String toString() {
      return Wording.count(bytes, "byte") + " at " + address;
    }
  }

  private static final class Entry {
    final Detection first;
    long count = 1;

    Entry(Detection first) {
      this.first = first;
    }
  }

  /** Counts a bug. If it is new, the wave whose instruction is being examined stops for it. */
  void add(
      WaveShadow wave,
      CheckKind kind,
      Deed deed,
      @Nullable Deed earlier,
      @Nullable Cell cell,
      Supplier<String> summary) {
    Key key = new Key(kind, deed.site(), earlier == null ? null : earlier.site());
    Entry known = entries.get(key);
    if (known != null) {
      known.count++;
      return;
    }
    Finding finding =
        new Finding(
            entries.size() + 1,
            kind,
            summary.get(),
            wave.dispatch.describe(deed),
            earlier == null ? null : wave.dispatch.describe(earlier),
            cell == null ? null : cell.address(),
            cell == null ? 0 : cell.bytes(),
            1);
    Detection detection =
        new Detection(
            finding, deed.site().callers(), earlier == null ? List.of() : earlier.site().callers());
    entries.put(key, new Entry(detection));
    wave.stopFor(detection);
  }

  List<Detection> all() {
    return entries.values().stream()
        .map(
            entry ->
                new Detection(
                    entry.first.finding().withCount(entry.count),
                    entry.first.callers(),
                    entry.first.earlierCallers()))
        .toList();
  }
}
