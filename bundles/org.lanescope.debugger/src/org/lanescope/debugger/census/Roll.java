package org.lanescope.debugger.census;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Dim3;
import org.lanescope.core.DispatchId;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveFilter;
import org.lanescope.core.WaveId;
import org.lanescope.core.WavePosition;
import org.lanescope.debugger.Inspector;

/** The resident waves as they were listed once, and as single workgroups have changed since. */
final class Roll {
  private final Inspector inspector;
  private final Selection all;

  /** Those that have been asked about, which are few. */
  private final Map<Workgroup, List<WaveId>> workgroups = new HashMap<>();

  private @Nullable Selection filtered;

  private record Workgroup(DispatchId dispatch, Dim3 position) {}

  Roll(Inspector inspector) {
    this.inspector = inspector;
    List<Member> members =
        inspector.target().waves().stream().map(wave -> new Member(inspector, wave)).toList();
    all = new Selection(inspector, WaveFilter.NONE, members);
  }

  Selection select(WaveFilter filter) {
    if (filter.equals(WaveFilter.NONE)) {
      return all;
    }
    if (filtered == null || !filtered.filter().equals(filter)) {
      filtered = new Selection(inspector, filter, all.members());
    }
    return filtered;
  }

  /** Those of the wave's workgroup that were resident; only itself if that is unknown. */
  List<WaveId> peersOf(Wave wave) {
    WavePosition at = wave.position().known().orElse(null);
    return at == null
        ? List.of(wave.id())
        : workgroups.computeIfAbsent(
            new Workgroup(at.dispatch(), at.workgroup()), _ -> wavesAt(at));
  }

  private List<WaveId> wavesAt(WavePosition position) {
    return all.members().stream()
        .map(Member::wave)
        .filter(wave -> Census.isInWorkgroupOf(position, wave))
        .map(Wave::id)
        .toList();
  }

  /** Reads a wave and the rest of its workgroup again. */
  void renewWorkgroupOf(WaveId moved) {
    // A condition can read memory, which one wave changes for all.
    if (filtered != null && !filtered.filter().condition().isEmpty()) {
      filtered = null;
    }
    for (WaveId id :
        all.members().find(moved).map(Member::wave).map(this::peersOf).orElse(List.of())) {
      Optional<Member> now = inspector.target().wave(id).map(wave -> new Member(inspector, wave));
      renew(all, id, now);
      if (filtered != null) {
        renew(filtered, id, now);
      }
    }
  }

  private static void renew(Selection selection, WaveId id, Optional<Member> now) {
    selection.remove(id);
    now.ifPresent(selection::offer);
  }
}
