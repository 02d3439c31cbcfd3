package org.lanescope.simulator.history;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import org.lanescope.core.Reversible;
import org.lanescope.core.WaveId;

/**
 * All that a replay cannot compute: which wave ran when, when workgroups started, what the host
 * answered and what the user wrote.
 */
final class Script {
  private static final long NO_WAVE = -1;

  private final MomentLog turns;
  private final MomentLog starts;
  private final MomentLog answers;
  private final NavigableMap<Long, List<Edit>> edits = new TreeMap<>();
  private long editedBytes;
  private long lastWave = NO_WAVE;

  /** A write of the user's. Doing it again at the same moment changes nothing. */
  record Edit(Reversible.Cell cell, Runnable write) {
    long bytes() {
      return cell instanceof Reversible.Cell.OfMemory memory ? memory.length() : Long.BYTES;
    }
  }

  Script(Spares spares) {
    turns = new MomentLog(spares);
    starts = new MomentLog(spares);
    answers = new MomentLog(spares);
  }

  long bytes() {
    return turns.bytes() + starts.bytes() + answers.bytes() + editedBytes;
  }

  void addTurn(long start, WaveId wave) {
    if (wave.value() != lastWave) {
      lastWave = wave.value();
      turns.add(start, lastWave);
    }
  }

  void addStarts(long moment, long total) {
    starts.add(moment, total);
  }

  void addAnswer(long moment, long answer) {
    answers.add(moment, answer);
  }

  /** A turn ends there, so that a replay does not run past it. */
  void addEdit(long moment, Edit edit) {
    edits.computeIfAbsent(moment, _ -> new ArrayList<>()).add(edit);
    editedBytes += edit.bytes();
    lastWave = NO_WAVE;
  }

  WaveId waveAt(long moment) {
    return new WaveId(turns.value(turns.indexAt(moment)));
  }

  /** When the turn ends that is under way at a moment; never, for the last one. */
  long endOfTurnAt(long moment) {
    return endOf(turns.indexAt(moment));
  }

  private long endOf(long turn) {
    return turn + 1 < turns.end() ? turns.moment(turn + 1) : Long.MAX_VALUE;
  }

  long startedWorkgroupsAt(long moment) {
    long index = starts.indexAt(moment);
    return index < starts.first() ? 0 : starts.value(index);
  }

  /** When the workgroup of this number started, or an earlier moment if that is forgotten. */
  long startOf(long workgroup) {
    long index = starts.indexOfValue(workgroup) + 1;
    return index < starts.end() ? starts.moment(index) : Long.MAX_VALUE;
  }

  /** One of the host's answers at a moment, counting from 0, if there was such a one. */
  OptionalLong answerAt(long moment, int number) {
    long index = answers.indexAt(moment - 1) + 1 + number;
    return index < answers.end() && answers.moment(index) == moment
        ? OptionalLong.of(answers.value(index))
        : OptionalLong.empty();
  }

  List<Edit> editsAt(long moment) {
    return edits.isEmpty() ? List.of() : edits.getOrDefault(moment, List.of());
  }

  /** The edits after one moment and up to another. */
  NavigableMap<Long, List<Edit>> editsIn(long after, long until) {
    return edits.subMap(after, false, until, true);
  }

  /**
   * The moment of the wave's so many-th last instruction in {@code [from, until)}, or its first.
   */
  Optional<Long> earlier(WaveId wave, long from, long until, long count) {
    long found = -1;
    long left = count;
    for (long turn = turns.indexAt(until - 1);
        left > 0 && from < until && turn >= turns.first() && endOf(turn) > from;
        turn--) {
      if (turns.value(turn) == wave.value()) {
        long end = Math.min(until, endOf(turn));
        found = Math.max(Math.max(from, turns.moment(turn)), end - left);
        left -= end - found;
      }
    }
    return found < 0 ? Optional.empty() : Optional.of(found);
  }

  /** The moment of the wave's so many-th instruction in {@code [from, until)}, or its last. */
  Optional<Long> later(WaveId wave, long from, long until, long count) {
    long found = -1;
    long left = count;
    for (long turn = turns.indexAt(from); left > 0 && from < until && turn < turns.end(); turn++) {
      if (turns.value(turn) == wave.value()) {
        long start = Math.max(from, turns.moment(turn));
        long taken = Math.min(left, Math.min(until, endOf(turn)) - start);
        found = start + taken - 1;
        left -= taken;
      }
    }
    return found < 0 ? Optional.empty() : Optional.of(found);
  }

  void cutAfter(long moment) {
    turns.cutAfter(moment - 1);
    starts.cutAfter(moment);
    answers.cutAfter(moment);
    drop(edits.tailMap(moment, false));
    lastWave = NO_WAVE;
  }

  void cutBefore(long moment) {
    List.of(turns, starts, answers).forEach(log -> log.cutBefore(moment));
    drop(edits.headMap(moment, false));
  }

  private void drop(Map<Long, List<Edit>> some) {
    editedBytes -= some.values().stream().flatMap(List::stream).mapToLong(Edit::bytes).sum();
    some.clear();
  }
}
