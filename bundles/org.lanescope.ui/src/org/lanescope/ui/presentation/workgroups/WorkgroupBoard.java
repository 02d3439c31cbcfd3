package org.lanescope.ui.presentation.workgroups;

import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.lanescope.core.Dim3;
import org.lanescope.core.NameFolding;
import org.lanescope.core.WorkgroupMap;
import org.lanescope.core.WorkgroupMap.State;
import org.lanescope.ui.presentation.Words;

/**
 * A map as it is shown.
 *
 * @param focused the number of the focused wave's workgroup; none while the program runs
 */
public record WorkgroupBoard(WorkgroupMap map, OptionalLong focused) {
  public Dim3 positionOf(long workgroup) {
    return map.dispatch().workgroups().positionOf(workgroup);
  }

  public boolean isResident(long workgroup) {
    State state = map.stateOf(workgroup);
    return state == State.RESIDENT || state == State.FAULTED;
  }

  public boolean mayStartLater(long workgroup) {
    State state = map.stateOf(workgroup);
    return state == State.WAITING || state == State.NOT_RESIDENT;
  }

  /** The states that occur. */
  public List<State> legend() {
    return Stream.of(State.values()).filter(state -> map.count(state) > 0).toList();
  }

  public String labelOf(State state) {
    return Words.number(map.count(state)) + " " + state.label();
  }

  public String summary() {
    return Words.line(
        Words.count(map.size(), "workgroup") + " of " + NameFolding.fold(map.kernel()),
        "GPU " + map.dispatch().agent(),
        focused.isPresent() ? positionOf(focused.getAsLong()) + " in focus" : "running");
  }

  public List<String> describe(long workgroup) {
    State state = map.stateOf(workgroup);
    return List.of(
        "Workgroup " + positionOf(workgroup) + ", " + state.label(),
        switch (state) {
          case DONE -> "All its waves have ended.";
          case RESIDENT -> "A click or Enter focuses its first wave.";
          case FAULTED -> "A click or Enter focuses the wave that has faulted.";
          case WAITING -> "It starts when others have ended.";
          case NOT_RESIDENT -> "It is done or waiting; a GPU does not tell which.";
        });
  }
}
