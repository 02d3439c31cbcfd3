package org.lanescope.dsf.ui.tree;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Agent;
import org.lanescope.core.Dispatch;
import org.lanescope.core.Focus;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.dsf.FocusedWave;
import org.lanescope.dsf.GpuSession;
import org.lanescope.dsf.SessionSnapshot;
import org.lanescope.protocol.Arrangement;
import org.lanescope.protocol.EngineEvents;
import org.lanescope.protocol.Overview;
import org.lanescope.protocol.WaveDetail;
import org.lanescope.protocol.WaveRow;

/** The rows of one moment of a session, down to the waves. It has no SWT in it. */
final class Outline {
  private final SessionSnapshot snapshot;
  private final boolean readOnly;
  private final List<RowId> roots = new ArrayList<>();
  private final Map<RowId, Entry> entries = new HashMap<>();

  /**
   * A row.
   *
   * @param wave the wave that selecting it focuses
   * @param frame the level that selecting it focuses
   * @param members some waves of a group that have no row of their own
   */
  private record Entry(
      @Nullable RowId parent,
      String label,
      @Nullable Wave wave,
      int frame,
      List<WaveId> members,
      List<RowId> children) {
    Entry(@Nullable RowId parent, String label, @Nullable Wave wave) {
      this(parent, label, wave, 0, List.of(), new ArrayList<>());
    }
  }

  Outline(SessionSnapshot snapshot, boolean readOnly) {
    this.readOnly = readOnly;
    this.snapshot = snapshot;
    if (snapshot.state() == GpuSession.State.ENDED) {
      return;
    }
    EngineEvents.Stopped stopped = snapshot.stop();
    List<Agent> agents = stopped == null ? List.of() : stopped.overview().agents();
    if (stopped == null || agents.isEmpty()) {
      addGpu("GPU");
      return;
    }
    for (Agent agent : agents) {
      RowId gpu = addGpu(RowLabels.gpu(agent));
      for (Overview.DispatchSummary summary : stopped.overview().dispatches()) {
        if (snapshot.isStopped() && summary.dispatch().agent().equals(agent.id())) {
          addDispatch(gpu, summary, stopped.overview().arrangement());
        }
      }
    }
    if (stopped.overview().arrangement().filters()) {
      add(new RowId.OfFilter(), new Entry(null, RowLabels.filter(stopped.overview()), null));
    }
  }

  private RowId addGpu(String name) {
    var gpu = new RowId.OfGpu(roots.size());
    add(gpu, new Entry(null, name + RowLabels.state(snapshot, readOnly), null));
    return gpu;
  }

  private void addDispatch(RowId gpu, Overview.DispatchSummary summary, Arrangement arrangement) {
    var dispatch = new RowId.OfDispatch(summary.dispatch().id());
    add(dispatch, new Entry(gpu, RowLabels.dispatch(summary, arrangement.filters()), null));
    Map<WaveId, WaveRow> listed = new TreeMap<>();
    focusedRowIn(summary.dispatch()).ifPresent(row -> listed.put(row.wave().id(), row));
    summary.pinned().forEach(row -> listed.put(row.wave().id(), row));
    if (!arrangement.mergesStacks()) {
      summary.fewWaves().forEach(row -> listed.put(row.wave().id(), row));
    }
    listed.values().forEach(row -> addWave(dispatch, row));
    if (arrangement.mergesStacks()) {
      addCalls(dispatch, summary.matching(), new ArrayDeque<>(summary.calls()), 0);
    } else if (summary.fewWaves().isEmpty()) {
      // Only the engine knows whether a listed wave passes the filter, so then all are counted.
      addGroups(dispatch, summary, arrangement.filters() ? List.of() : listed.values());
    }
  }

  private void addGroups(
      RowId.OfDispatch dispatch, Overview.DispatchSummary summary, Collection<WaveRow> uncounted) {
    int rest = summary.matching() - uncounted.size();
    for (Overview.WaveGroup group : summary.groups()) {
      var id = RowId.OfGroup.of(dispatch.id(), group.first());
      long above =
          uncounted.stream().filter(row -> RowId.OfGroup.of(dispatch.id(), row).equals(id)).count();
      int count = group.count() - (int) above;
      if (count > 0) {
        String label = RowLabels.group(id, count, above > 0);
        add(id, new Entry(dispatch, label, group.first().wave(), 0, group.unpinned(), List.of()));
        rest -= count;
      }
    }
    addRest(dispatch, rest);
  }

  /** Takes the calls of one depth, each with its callees, from the head of the queue. */
  private void addCalls(RowId caller, int waves, Deque<Overview.Call> calls, int depth) {
    int rest = waves;
    while (!calls.isEmpty() && calls.getFirst().depth() == depth) {
      Overview.Call call = calls.removeFirst();
      var id = new RowId.OfCall(caller, call.place(), call.state());
      add(
          id,
          new Entry(
              caller,
              RowLabels.call(call),
              call.first(),
              call.frame(),
              List.of(),
              new ArrayList<>()));
      if (call.state() == null) {
        addCalls(id, call.count(), calls, depth + 1);
      }
      rest -= call.count();
    }
    addRest(caller, rest);
  }

  private void addRest(RowId parent, int waves) {
    if (waves > 0) {
      add(new RowId.OfRest(parent), new Entry(parent, RowLabels.rest(waves), null));
    }
  }

  private Optional<WaveRow> focusedRowIn(Dispatch dispatch) {
    return Optional.ofNullable(snapshot.focused())
        .map(FocusedWave::detail)
        .filter(detail -> dispatch.equals(detail.dispatch()))
        .map(
            detail ->
                new WaveRow(
                    detail.wave(),
                    detail.stack().frames().isEmpty()
                        ? null
                        : detail.stack().frames().getFirst().location()));
  }

  private void addWave(RowId dispatch, WaveRow row) {
    Optional<Focus> focus = snapshot.focus().filter(at -> at.wave().equals(row.wave().id()));
    WaveId wave = row.wave().id();
    add(
        new RowId.OfWave(wave),
        new Entry(dispatch, RowLabels.wave(row, focus, isPinned(wave)), row.wave()));
  }

  private void add(RowId id, Entry entry) {
    RowId parent = entry.parent();
    (parent == null ? roots : Objects.requireNonNull(entries.get(parent)).children()).add(id);
    entries.put(id, entry);
  }

  boolean isPinned(WaveId wave) {
    EngineEvents.Stopped stopped = snapshot.stop();
    return stopped != null && stopped.overview().arrangement().pinned().contains(wave);
  }

  /** A wave that only the group's row stands for, or else its first. */
  Optional<WaveId> memberOf(RowId.OfGroup group) {
    return entry(group).stream()
        .flatMap(entry -> entry.members().stream())
        .filter(wave -> !has(new RowId.OfWave(wave)))
        .findFirst()
        .or(() -> focusOf(group).map(Focus::wave));
  }

  SessionSnapshot snapshot() {
    return snapshot;
  }

  List<RowId> roots() {
    return roots;
  }

  boolean has(RowId id) {
    return entries.containsKey(id);
  }

  /** Empty for a wave, whose frames are {@link #framesOf} it. */
  List<RowId> childrenOf(RowId id) {
    return entry(id).map(Entry::children).orElse(List.of());
  }

  List<RowId> framesOf(WaveDetail detail) {
    WaveId wave = detail.wave().id();
    int lane = snapshot.laneFor(detail.wave());
    List<RowId> rows = new ArrayList<>();
    for (int level = 0; level < detail.stack().frames().size(); level++) {
      rows.add(new RowId.OfFrame(new Focus(wave, lane, level)));
    }
    String shortfall = detail.stack().shortfall();
    if (shortfall != null) {
      rows.add(new RowId.OfShortfall(wave, shortfall));
    }
    return rows;
  }

  /** Whether a row has the children that it had. A wave's frames change when it moves. */
  boolean hasSameChildren(RowId id, Outline earlier) {
    return id instanceof RowId.OfWave
        ? entry(id).map(Entry::wave).equals(earlier.entry(id).map(Entry::wave))
            && focusOf(id).equals(earlier.focusOf(id))
            && !holdsFocus(id)
        : childrenOf(id).equals(earlier.childrenOf(id));
  }

  /** A step into an inlined function changes the focused wave's frames and nothing else of it. */
  private boolean holdsFocus(RowId id) {
    return snapshot.focus().filter(focus -> id.equals(new RowId.OfWave(focus.wave()))).isPresent();
  }

  Optional<String> labelOf(RowId id) {
    return entry(id).map(Entry::label);
  }

  /** The frame that a row stands for, if it stands for one. */
  Optional<Focus> focusOf(RowId id) {
    return id instanceof RowId.OfFrame(Focus focus)
        ? Optional.of(focus)
        : entry(id)
            .flatMap(
                entry ->
                    Optional.ofNullable(entry.wave())
                        .map(wave -> new Focus(wave.id(), snapshot.laneFor(wave), entry.frame())));
  }

  /** The rows that lead to the focused frame, or else to the first GPU. */
  List<RowId> pathToFocus() {
    FocusedWave focused = snapshot.focused();
    if (focused == null || !has(new RowId.OfWave(focused.focus().wave()))) {
      return roots.stream().limit(1).toList();
    }
    List<RowId> path = pathTo(new RowId.OfWave(focused.focus().wave()));
    if (!focused.detail().stack().frames().isEmpty()) {
      path.add(new RowId.OfFrame(focused.focus()));
    }
    return path;
  }

  List<RowId> pathTo(RowId id) {
    List<RowId> path = new ArrayList<>();
    for (RowId row = id; row != null; row = entry(row).map(Entry::parent).orElse(null)) {
      path.addFirst(row);
    }
    return path;
  }

  private Optional<Entry> entry(RowId id) {
    return Optional.ofNullable(entries.get(id));
  }
}
