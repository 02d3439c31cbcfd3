package org.lanescope.dsf.ui.tree;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Agent;
import org.lanescope.core.Dispatch;
import org.lanescope.core.Focus;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.dsf.FocusedWave;
import org.lanescope.dsf.GpuSession;
import org.lanescope.dsf.SessionSnapshot;
import org.lanescope.protocol.EngineEvents;
import org.lanescope.protocol.Overview;
import org.lanescope.protocol.WaveDetail;
import org.lanescope.protocol.WaveRow;

/** The rows of one moment of a session, down to the waves. It has no SWT in it. */
final class Outline {
  private final SessionSnapshot snapshot;
  private final boolean readOnly;
  private final List<RowId> gpus = new ArrayList<>();
  private final Map<RowId, Entry> entries = new HashMap<>();

  /**
   * A row.
   *
   * @param wave the wave that selecting it focuses
   */
  private record Entry(
      @Nullable RowId parent, String label, @Nullable Wave wave, List<RowId> children) {}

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
          addDispatch(gpu, summary);
        }
      }
    }
  }

  private RowId addGpu(String name) {
    var gpu = new RowId.OfGpu(gpus.size());
    gpus.add(gpu);
    entries.put(
        gpu, new Entry(null, name + RowLabels.state(snapshot, readOnly), null, new ArrayList<>()));
    return gpu;
  }

  private void addDispatch(RowId gpu, Overview.DispatchSummary summary) {
    var dispatch = new RowId.OfDispatch(summary.dispatch().id());
    add(gpu, dispatch, RowLabels.dispatch(summary), null);
    if (summary.fewWaves().isEmpty()) {
      addSummaries(dispatch, summary);
    } else {
      summary.fewWaves().forEach(row -> addWave(dispatch, row));
    }
  }

  private void addSummaries(RowId.OfDispatch dispatch, Overview.DispatchSummary summary) {
    Optional<WaveRow> focused = focusedRowIn(summary.dispatch());
    focused.ifPresent(row -> addWave(dispatch, row));
    int rest = summary.waveCount() - (focused.isPresent() ? 1 : 0);
    for (Overview.WaveGroup group : summary.groups()) {
      var id = RowId.OfGroup.of(dispatch.id(), group.first());
      boolean holdsFocus =
          focused.filter(row -> RowId.OfGroup.of(dispatch.id(), row).equals(id)).isPresent();
      int count = group.count() - (holdsFocus ? 1 : 0);
      if (count > 0 && !entries.containsKey(id)) {
        add(dispatch, id, RowLabels.group(id, count, holdsFocus), group.first().wave());
        rest -= count;
      }
    }
    if (rest > 0) {
      add(dispatch, new RowId.OfRest(dispatch.id()), RowLabels.rest(rest), null);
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
    add(dispatch, new RowId.OfWave(row.wave().id()), RowLabels.wave(row, focus), row.wave());
  }

  private void add(RowId parent, RowId id, String label, @Nullable Wave wave) {
    Objects.requireNonNull(entries.get(parent)).children().add(id);
    entries.put(id, new Entry(parent, label, wave, new ArrayList<>()));
  }

  SessionSnapshot snapshot() {
    return snapshot;
  }

  List<RowId> gpus() {
    return gpus;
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
        : entry(id).map(Entry::wave).map(wave -> new Focus(wave.id(), snapshot.laneFor(wave), 0));
  }

  /** The rows that lead to the focused frame, or else to the first GPU. */
  List<RowId> pathToFocus() {
    FocusedWave focused = snapshot.focused();
    if (focused == null || !has(new RowId.OfWave(focused.focus().wave()))) {
      return gpus.stream().limit(1).toList();
    }
    List<RowId> path = new ArrayList<>();
    RowId row = new RowId.OfWave(focused.focus().wave());
    while (row != null) {
      path.addFirst(row);
      row = entry(row).map(Entry::parent).orElse(null);
    }
    if (!focused.detail().stack().frames().isEmpty()) {
      path.add(new RowId.OfFrame(focused.focus()));
    }
    return path;
  }

  private Optional<Entry> entry(RowId id) {
    return Optional.ofNullable(entries.get(id));
  }
}
