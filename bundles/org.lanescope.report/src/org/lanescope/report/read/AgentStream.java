package org.lanescope.report.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Indexes the agent's lines that have one prefix.
 *
 * <p>Processes without a prefix share a stream. Mixing shows only where a line is out of place,
 * which may be long after it began. So no value is believed from the first wave that was broken
 * off, to the last sign of mixing.
 */
final class AgentStream {
  private static final WaveHeader DAMAGED =
      new WaveHeader(0, 0, null, null, null, true, Set.of(), List.of());

  final String key;
  private final Quota quota;
  private final List<Dump> dumps = new ArrayList<>(List.of(new Dump()));
  private final Set<String> strangeReasons = new TreeSet<>();
  private final Headers headers = new Headers();
  private @Nullable WaveEntry wave;
  private @Nullable WaveBlock block;
  private @Nullable Excerpt excerpt;
  private int ordinal;
  private int firstBroken = Integer.MAX_VALUE;
  private int lastMixed = -1;
  private int damagedHeaders;
  private boolean lostExcerpts;

  AgentStream(String key, Quota quota) {
    this.key = key;
    this.quota = quota;
  }

  /** Returns whether the line was understood, and held nothing else. */
  boolean accept(LineKind kind, Line line) {
    if (kind == LineKind.HEADER) {
      return header(line);
    }
    boolean clean = true;
    if (block != null) {
      clean = block.accept(kind, line);
      if (block.isMixed()) {
        noteMixing();
      }
    }
    switch (kind) {
      case DISASSEMBLY -> beginExcerpt(line);
      case END -> endExcerpt();
      case CODE_OBJECT, LOADED_AT, INSTRUCTION ->
          clean = excerpt == null || excerpt.accept(kind, line);
      default -> {}
    }
    return clean;
  }

  void noteMixing() {
    firstBroken = Math.min(firstBroken, ordinal);
    lastMixed = ordinal;
  }

  /** The disassembly that is being read, which wants to see the lines of no known kind. */
  @Nullable Excerpt openExcerpt() {
    return excerpt;
  }

  private boolean header(Line line) {
    endExcerpt();
    if (block != null && !block.hasEnded()) {
      firstBroken = Math.min(firstBroken, ordinal);
    }
    Optional<WaveHeader> header = headers.parse(line);
    wave = new WaveEntry(header.orElse(DAMAGED), ++ordinal, line);
    block = new WaveBlock(wave);
    if (header.isEmpty()) {
      damagedHeaders++;
      return false;
    }
    quota.addWave();
    strangeReasons.addAll(wave.header.strangeReasons());
    if (dumps.getLast().waves.containsKey(wave.header.id())) {
      quota.addProcess();
      dumps.add(new Dump());
    }
    dumps.getLast().waves.put(wave.header.id(), wave);
    return true;
  }

  private void beginExcerpt(Line line) {
    endExcerpt();
    if (wave == null || !dumps.getLast().excerpts.containsKey(wave.header.pc())) {
      lostExcerpts |= !quota.allowsExcerpt();
      excerpt = lostExcerpts ? null : new Excerpt(ordinal, line.contentText());
    }
  }

  private void endExcerpt() {
    Excerpt ended = excerpt;
    excerpt = null;
    if (ended != null) {
      ended.code().ifPresent(code -> dumps.getLast().excerpts.putIfAbsent(code.pc(), ended));
    }
  }

  /** Ends the reading. A wave's number that comes again has started another dump. */
  List<Dump> finish() {
    endExcerpt();
    for (Dump dump : dumps) {
      dump.waves.values().forEach(each -> each.unsure = isUnsure(each.ordinal));
      dump.excerpts.values().removeIf(each -> isUnsure(each.ordinal));
    }
    return dumps.stream().filter(dump -> !dump.isEmpty()).toList();
  }

  private boolean isUnsure(int number) {
    return number >= firstBroken && number <= lastMixed;
  }

  List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    if (lastMixed >= 0) {
      warnings.add(
          "The log is interleaved: the reports of several waves or processes are mixed, so no"
              + " register is attributed to the waves in that part. Give each process its own file"
              + " with \"lanescope capture\", or label the lines with \"srun --label\".");
    } else if (dumps.size() > 1) {
      warnings.add(
          "Wave numbers repeat, so the log holds several dumps or processes. Each is shown as a"
              + " process.");
    }
    if (damagedHeaders > 0) {
      warnings.add(
          "Waves whose header is cut or not understood are left out: " + damagedHeaders + ".");
    }
    if (dumps.stream()
        .flatMap(dump -> dump.waves.values().stream())
        .anyMatch(each -> !each.unsure && (each.hasGaps || each.exec().known().isEmpty()))) {
      warnings.add("The log is cut or has values left out. What is missing is unavailable.");
    }
    if (!strangeReasons.isEmpty()) {
      warnings.add(
          "Stop reasons that are not understood: " + String.join(", ", strangeReasons) + ".");
    }
    if (lostExcerpts) {
      warnings.add("Only the first " + Quota.MAX_EXCERPTS + " disassemblies were read.");
    }
    return warnings;
  }
}
