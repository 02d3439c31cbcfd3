package org.lanescope.report.read;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Reads waves' headers. Most differ from an earlier one only in their number. */
final class Headers {
  private static final int MAX_KNOWN = 16;
  private static final int MAX_ID_DIGITS = 18;

  private final Map<String, WaveHeader> byTail = new HashMap<>();

  Optional<WaveHeader> parse(Line line) {
    int id = line.content + "wave_".length();
    int end = line.afterDigits(id);
    if (end == id || end - id > MAX_ID_DIGITS) {
      return Optional.empty();
    }
    String tail = line.text(end, line.end);
    WaveHeader known = byTail.get(tail);
    if (known != null) {
      return Optional.of(known.withId(line.number(id, end, 10)));
    }
    if (byTail.size() == MAX_KNOWN) {
      byTail.clear();
    }
    Optional<WaveHeader> header = WaveHeader.parse(line.contentText());
    header.ifPresent(parsed -> byTail.put(tail, parsed));
    return header;
  }
}
