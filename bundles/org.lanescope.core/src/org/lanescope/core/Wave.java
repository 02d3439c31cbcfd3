package org.lanescope.core;

import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A wave at one moment.
 *
 * @param size its lanes: 32 or 64
 * @param reasons empty if the wave is running or was only suspended
 * @param pc the next instruction; after a fault, the one that faulted; at a barrier, the barrier
 * @param atFinding whether a check holds it; a GPU has no such reason, so its own is a breakpoint
 */
public record Wave(
    WaveId id,
    AgentId agent,
    int size,
    Reading<WavePosition> position,
    WaveState state,
    Set<StopReason> reasons,
    @Nullable Fault fault,
    Reading<Long> pc,
    Reading<LaneMask> exec,
    boolean atFinding) {

  /** A wave that no check holds. */
  public Wave(
      WaveId id,
      AgentId agent,
      int size,
      Reading<WavePosition> position,
      WaveState state,
      Set<StopReason> reasons,
      @Nullable Fault fault,
      Reading<Long> pc,
      Reading<LaneMask> exec) {
    this(id, agent, size, position, state, reasons, fault, pc, exec, false);
  }

  /** The same wave, as held by a check. */
  public Wave heldByCheck() {
    return new Wave(id, agent, size, position, state, reasons, fault, pc, exec, true);
  }

  public boolean hasFaulted() {
    for (StopReason reason : reasons) {
      if (reason.isFatal()) {
        return true;
      }
    }
    return false;
  }

  /** The lane's work-item within its workgroup, if that is known and the lane was launched. */
  public Optional<Dim3> workItem(int lane) {
    return position.known().flatMap(known -> known.workItem(lane, size));
  }

  /** The state in the words that users read, such as "stopped: breakpoint". */
  public String stateLabel() {
    return switch (state) {
      case RUNNING -> "running";
      case AT_BARRIER -> "at a barrier";
      case STOPPED -> reasons.isEmpty() ? "stopped" : "stopped: " + reasonsLabel();
    };
  }

  private String reasonsLabel() {
    return atFinding
        ? "finding"
        : reasons.stream().sorted().map(StopReason::label).collect(Collectors.joining(", "));
  }
}
