package org.lanescope.ui.presentation.grid;

import java.util.LinkedHashMap;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Remembers what was shown of each subject, so that changes since an earlier stop can be marked.
 */
public final class Baselines<K, V> {
  /** Enough for all waves of the largest workgroup, twice over. */
  private static final int MAX_SUBJECTS = 64;

  private final LinkedHashMap<K, Seen<V>> subjects = new LinkedHashMap<>();

  /** A value as it was at one stop. */
  public record Baseline<V>(long stop, V value) {
    /** Tells what a cell held then. */
    public String describe(String former) {
      return "was " + former + " at stop " + stop;
    }
  }

  private record Seen<V>(Baseline<V> latest, @Nullable Baseline<V> earlier) {}

  /** Notes the present value, and gives the last one from an earlier stop. */
  public Optional<Baseline<V>> advance(K subject, long stop, V value) {
    Seen<V> seen = subjects.remove(subject);
    Baseline<V> earlier = null;
    if (seen != null) {
      earlier = seen.latest().stop() == stop ? seen.earlier() : seen.latest();
    }
    subjects.put(subject, new Seen<>(new Baseline<>(stop, value), earlier));
    if (subjects.size() > MAX_SUBJECTS) {
      subjects.pollFirstEntry();
    }
    return Optional.ofNullable(earlier);
  }

  public void clear() {
    subjects.clear();
  }
}
