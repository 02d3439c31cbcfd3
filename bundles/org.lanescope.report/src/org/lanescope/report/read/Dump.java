package org.lanescope.report.read;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** The waves that one process printed at one time, and the code around them. */
final class Dump {
  final Map<Long, WaveEntry> waves = new HashMap<>();

  /** By pc: the waves at one pc all print the same. */
  final Map<Long, Excerpt> excerpts = new LinkedHashMap<>();

  boolean isEmpty() {
    return waves.isEmpty() && excerpts.isEmpty();
  }

  boolean hasFaulted() {
    return waves.values().stream().anyMatch(WaveEntry::hasFaulted);
  }
}
