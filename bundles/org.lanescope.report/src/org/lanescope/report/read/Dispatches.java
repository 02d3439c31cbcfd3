package org.lanescope.report.read;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.AgentId;
import org.lanescope.core.Architecture;
import org.lanescope.core.Dim3;
import org.lanescope.core.Dispatch;
import org.lanescope.core.DispatchId;
import org.lanescope.core.QueueId;
import org.lanescope.core.Reading;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.core.WavePosition;
import org.lanescope.core.WaveState;
import org.lanescope.corefile.wave.WaveOrigin;

/**
 * Sorts a log's waves into dispatches, which it does not name: by their kernel, its arguments and,
 * where the architecture is known, their packet. The shape of the grid stays unknown.
 */
final class Dispatches {
  static final AgentId AGENT = new AgentId(1);
  static final QueueId QUEUE = new QueueId(1);

  private final List<Dispatch> dispatches = new ArrayList<>();
  private final Map<DispatchId, String> kernels = new HashMap<>();
  private final Map<Long, Placed> waves = new HashMap<>();

  /** A wave of the log, as the debugger sees it. */
  record Placed(WaveEntry entry, Wave wave, DispatchId dispatch) {}

  private record Key(@Nullable Long entry, @Nullable Long kernargs, OptionalInt packet) {}

  private record Member(WaveEntry entry, Reading<WaveOrigin> origin) {
    Key key() {
      return new Key(
          entry.header.entry(),
          entry.header.kernargs(),
          origin.known().map(WaveOrigin::packetSlot).orElse(OptionalInt.empty()));
    }
  }

  Dispatches(Dump dump, @Nullable Architecture architecture) {
    dump.waves.values().stream()
        .sorted(Comparator.comparingLong(entry -> entry.header.id()))
        .map(entry -> new Member(entry, originOf(entry, architecture)))
        .collect(Collectors.groupingBy(Member::key, LinkedHashMap::new, Collectors.toList()))
        .values()
        .forEach(this::add);
  }

  private static Reading<WaveOrigin> originOf(
      WaveEntry entry, @Nullable Architecture architecture) {
    if (entry.unsure) {
      return Reading.unavailable(WaveText.INTERLEAVED);
    }
    if (entry.header.placeless()) {
      return Reading.unavailable(WaveOrigin.NOT_SET_UP);
    }
    if (architecture != null) {
      return WaveOrigin.of(architecture, entry::ttmp);
    }
    return entry.hasTrapStatus
        ? WaveOrigin.beforeGfx12(entry::ttmp)
        : Reading.unavailable("the log does not show the GPU's architecture");
  }

  private void add(List<Member> members) {
    DispatchId id = new DispatchId(dispatches.size() + 1);
    WaveHeader first = members.getFirst().entry().header;
    dispatches.add(
        new Dispatch(
            id,
            QUEUE,
            AGENT,
            Objects.requireNonNullElse(first.entry(), 0L),
            Dim3.UNKNOWN,
            Dim3.UNKNOWN,
            ldsBytes(members)));
    Optional.ofNullable(first.kernel()).ifPresent(kernel -> kernels.put(id, kernel));
    Set<WaveOrigin> seen = new HashSet<>();
    boolean distinct =
        members.stream().flatMap(member -> member.origin().known().stream()).allMatch(seen::add);
    for (Member member : members) {
      Reading<WavePosition> position =
          distinct || member.origin().known().isEmpty()
              ? member
                  .origin()
                  .map(at -> new WavePosition(id, at.workgroup(), Dim3.UNKNOWN, at.waveInGroup()))
              : Reading.unavailable("the trap registers give several waves the same place");
      waves.put(
          member.entry().header.id(),
          new Placed(member.entry(), wave(member.entry(), position), id));
    }
  }

  private static int ldsBytes(List<Member> members) {
    return members.stream()
        .map(Member::entry)
        .filter(entry -> !entry.unsure && (entry.ldsBytes > 0 || entry.finished && !entry.hasGaps))
        .mapToInt(entry -> entry.ldsBytes)
        .max()
        .orElse(Dispatch.UNKNOWN_LDS);
  }

  /** The agent prints "running" for a wave that it stopped itself. */
  private static Wave wave(WaveEntry entry, Reading<WavePosition> position) {
    return new Wave(
        new WaveId(entry.header.id()),
        AGENT,
        entry.size(),
        position,
        WaveState.STOPPED,
        entry.header.reasons(),
        null,
        Reading.of(entry.header.pc()),
        entry.exec());
  }

  List<Dispatch> all() {
    return dispatches;
  }

  Optional<String> kernelOf(DispatchId dispatch) {
    return Optional.ofNullable(kernels.get(dispatch));
  }

  Optional<Placed> find(WaveId wave) {
    return Optional.ofNullable(waves.get(wave.value()));
  }

  List<Wave> waves() {
    return waves.values().stream()
        .map(Placed::wave)
        .sorted(Comparator.comparing(Wave::id))
        .toList();
  }
}
