package org.lanescope.report.read;

import java.io.IOException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.DoubleConsumer;
import java.util.function.LongConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one file once, and hands each line to the stream or the process that its prefix names. */
final class LogScanner {
  private static final int PROGRESS_BYTES = 4 << 20;
  private static final int MAX_PREFIX_WIDTHS = 16;
  private static final Keywords KEYWORDS =
      new Keywords(
          Stream.concat(
                  RuntimeLines.keywords().stream(),
                  Stream.of(": pc=0x", "Disassembly", "stopped, reason", "kernel_code_entry"))
              .toList());

  /** Pieces of different lines of the agent. Two of them in one line show mixing. */
  private static final List<Pattern> PIECES =
      Stream.of(
              "wave_\\d|kernel_code_entry=|stopped, reason:",
              "\\b(?:[sv]|ttmp)\\d+: ",
              "Disassembly",
              "<\\+\\d+>:|=> 0x")
          .map(Pattern::compile)
          .toList();

  private final LogFile file;
  private final Quota quota;
  private final RuntimeLines runtime;
  private final Prefixes prefixes = new Prefixes();
  private final Map<String, AgentStream> streams = new LinkedHashMap<>();

  /** How wide the prefixes of disassemblies are. Nothing else tells where a source line starts. */
  private final NavigableSet<Integer> prefixWidths = new TreeSet<>(Comparator.reverseOrder());

  private @Nullable AgentStream last;
  private int openExcerpts;

  private LogScanner(LogFile file, Quota quota) {
    this.file = file;
    this.quota = quota;
    runtime = new RuntimeLines(quota);
  }

  /** The processes of the file; {@code progress} hears what part of it has been read. */
  static List<ProcessLog> scan(LogFile file, Quota quota, DoubleConsumer progress)
      throws IOException {
    LogScanner scanner = new LogScanner(file, quota);
    long size = file.size();
    file.read(
        0,
        size,
        lines -> scanner.readAll(lines, offset -> progress.accept((double) offset / size)));
    return Processes.ofFile(file, scanner.streams.values(), scanner.runtime);
  }

  private void readAll(LineReader lines, LongConsumer progress) throws IOException {
    long reported = 0;
    Line line = lines.line();
    while (lines.next()) {
      accept(line);
      if (line.offset - reported > PROGRESS_BYTES) {
        reported = line.offset;
        progress.accept(reported);
      }
    }
    if (lines.overlong() > 0) {
      file.warnings()
          .add(
              "Lines of %s that are over the limit of 1 MiB were left out: %d."
                  .formatted(file.name(), lines.overlong()));
    }
  }

  private void accept(Line line) {
    if (streams.isEmpty() && !KEYWORDS.mayOccurIn(line)) {
      return;
    }
    LineKind kind = LineKind.of(line);
    AgentStream stream = kind == LineKind.OTHER ? null : streamOf(kind, line);
    if (stream != null && pass(stream, kind, line)) {
      return;
    }
    if (stream == null && openExcerpts > 0) {
      offerAsSource(line);
    }
    if (kind != LineKind.OTHER || KEYWORDS.mayOccurIn(line)) {
      String text = line.text(line.start, line.end);
      runtime.accept(text);
      if (isTorn(kind, text)) {
        (stream != null ? stream : likelyStream(line)).noteMixing();
      }
    }
  }

  private @Nullable AgentStream streamOf(LineKind kind, Line line) {
    String key = prefixes.keyOf(line, line.content);
    if (last != null && last.key.equals(key)) {
      return last;
    }
    return kind == LineKind.HEADER || kind == LineKind.DISASSEMBLY ? stream(key) : streams.get(key);
  }

  private AgentStream stream(String key) {
    return streams.computeIfAbsent(
        key,
        _ -> {
          quota.addProcess();
          return new AgentStream(key, quota);
        });
  }

  private boolean pass(AgentStream stream, LineKind kind, Line line) {
    last = stream;
    if (kind == LineKind.DISASSEMBLY && prefixWidths.size() < MAX_PREFIX_WIDTHS) {
      prefixWidths.add(line.content - line.start);
    }
    openExcerpts -= stream.openExcerpt() == null ? 0 : 1;
    boolean clean = stream.accept(kind, line);
    openExcerpts += stream.openExcerpt() == null ? 0 : 1;
    return clean;
  }

  private void offerAsSource(Line line) {
    for (int width : prefixWidths) {
      int start = line.start + width;
      AgentStream stream = start < line.end ? streams.get(prefixes.keyOf(line, start)) : null;
      Excerpt excerpt = stream == null ? null : stream.openExcerpt();
      if (excerpt != null) {
        excerpt.acceptSource(line.text(line.afterSpaces(start), line.end));
        return;
      }
    }
  }

  private static boolean isTorn(LineKind kind, String text) {
    return (kind != LineKind.OTHER || text.contains("Disassembly") || text.contains("stopped, "))
        && PIECES.stream().filter(piece -> piece.matcher(text).find()).count() > 1;
  }

  /** Whose a line is, where pieces of others stand between its prefix and its content. */
  private AgentStream likelyStream(Line line) {
    return last != null && prefixes.keyOf(line, line.end).startsWith(last.key) ? last : stream("");
  }
}
