package org.lanescope.report.read;

import java.util.LinkedHashMap;
import java.util.function.Supplier;

/** The last few waves that were read again, of all the processes that were opened together. */
final class WaveCache {
  private static final int WAVES = 16;

  private final LinkedHashMap<WaveEntry, WaveText> texts = new LinkedHashMap<>();
  private final LinkedHashMap<WaveEntry, WaveMemory> memories = new LinkedHashMap<>();

  WaveText text(ProcessLog process, WaveEntry wave) {
    return cached(texts, wave, () -> new WaveText(process, wave));
  }

  WaveMemory memory(ProcessLog process, WaveEntry wave) {
    return cached(memories, wave, () -> new WaveMemory(process, wave));
  }

  private static <T> T cached(
      LinkedHashMap<WaveEntry, T> cache, WaveEntry wave, Supplier<T> reader) {
    T value = cache.computeIfAbsent(wave, _ -> reader.get());
    if (cache.size() > WAVES) {
      cache.pollFirstEntry();
    }
    return value;
  }
}
