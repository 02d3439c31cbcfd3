package org.lanescope.core;

/** Names a wave for the whole session. Ids count from 1 and are never reused. */
public record WaveId(long value) implements Comparable<WaveId> {
  @Override
  public int compareTo(WaveId other) {
    return Long.compare(value, other.value);
  }

  @Override
  public String toString() {
    return Long.toString(value);
  }
}
