package org.lanescope.debugger.census;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.lanescope.core.Dim3;
import org.lanescope.core.Dispatch;
import org.lanescope.core.Focus;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.StartTracking;
import org.lanescope.core.Wave;
import org.lanescope.core.WavePosition;
import org.lanescope.core.WorkgroupMap;
import org.lanescope.core.WorkgroupMap.Run;
import org.lanescope.core.WorkgroupMap.State;
import org.lanescope.debugger.Inspector;

/** Tells how far the workgroups of a dispatch have come. */
public record Workgroups(Inspector inspector) {
  public WorkgroupMap map(Dispatch dispatch) {
    Dim3 grid = dispatch.workgroups();
    if (!grid.isKnown()) {
      throw new LanescopeException("The size of the grid was not recorded.");
    }
    Map<Long, State> resident = new TreeMap<>();
    for (Member member : inspector.census().all().members()) {
      Wave wave = member.wave();
      workgroupIn(dispatch, wave)
          .ifPresent(
              position ->
                  resident.merge(
                      grid.indexOf(position),
                      wave.hasFaulted() ? State.FAULTED : State.RESIDENT,
                      (one, other) -> one == State.FAULTED ? one : other));
    }
    List<Run> runs = new ArrayList<>();
    resident.forEach(
        (index, state) -> {
          extendByAbsent(runs, index, dispatch);
          extend(runs, index + 1, state);
        });
    extendByAbsent(runs, grid.volume(), dispatch);
    return new WorkgroupMap(dispatch, inspector.kernelOf(dispatch), runs);
  }

  /** The workgroup's first wave that has faulted, or else its first. */
  public Focus focusOn(Dispatch dispatch, Dim3 workgroup) {
    return inspector.census().all().members().stream()
        .map(Member::wave)
        .filter(wave -> workgroupIn(dispatch, wave).filter(workgroup::equals).isPresent())
        .min(Comparator.comparing((Wave wave) -> !wave.hasFaulted()))
        .map(inspector::focusOn)
        .orElseThrow(() -> new LanescopeException("Workgroup " + workgroup + " is not resident."));
  }

  /** A damaged core can place a wave outside its grid. */
  private static Optional<Dim3> workgroupIn(Dispatch dispatch, Wave wave) {
    return wave.position()
        .known()
        .filter(at -> at.dispatch().equals(dispatch.id()))
        .map(WavePosition::workgroup)
        .filter(dispatch.workgroups()::contains);
  }

  private void extendByAbsent(List<Run> runs, long end, Dispatch dispatch) {
    if (inspector.target() instanceof StartTracking tracking) {
      extend(runs, Math.min(end, tracking.startedWorkgroups(dispatch.id())), State.DONE);
      extend(runs, end, State.WAITING);
    } else {
      extend(runs, end, State.NOT_RESIDENT);
    }
  }

  private static void extend(List<Run> runs, long end, State state) {
    long first = runs.isEmpty() ? 0 : runs.getLast().end();
    if (end > first) {
      boolean continues = !runs.isEmpty() && runs.getLast().state() == state;
      runs.add(new Run(continues ? runs.removeLast().first() : first, end, state));
    }
  }
}
