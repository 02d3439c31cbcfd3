package org.lanescope.core;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/**
 * How far each workgroup of a dispatch has come. Workgroups are numbered with x running fastest.
 *
 * @param runs cover the grid in order; their number does not grow with the grid
 */
public record WorkgroupMap(Dispatch dispatch, String kernel, List<Run> runs) {
  /** How far a workgroup has come. */
  public enum State {
    DONE,
    RESIDENT,
    /** Resident, with a wave that has faulted. */
    FAULTED,
    WAITING,
    /** Done or waiting, on a target that does not tell which. */
    NOT_RESIDENT;

    public String label() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }

  /** The workgroups from {@code first} up to {@code end}, which is not among them. */
  public record Run(long first, long end, State state) {}

  public long size() {
    return dispatch.workgroups().volume();
  }

  public long count(State state) {
    return runs.stream()
        .filter(run -> run.state() == state)
        .mapToLong(run -> run.end() - run.first())
        .sum();
  }

  public State stateOf(long workgroup) {
    int found =
        Collections.binarySearch(
            runs, new Run(workgroup, workgroup, State.DONE), Comparator.comparingLong(Run::first));
    return runs.get(found >= 0 ? found : -found - 2).state();
  }
}
