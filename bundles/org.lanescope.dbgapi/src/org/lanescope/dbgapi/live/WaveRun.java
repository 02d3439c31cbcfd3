package org.lanescope.dbgapi.live;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Register;
import org.lanescope.core.StopReason;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveState;
import org.lanescope.dbgapi.ProcessView;
import org.lanescope.dbgapi.binding.ArchitectureHandle;
import org.lanescope.dbgapi.binding.DbgapiException;
import org.lanescope.dbgapi.binding.Status;
import org.lanescope.dbgapi.binding.WaveHandle;

/**
 * One wave under control: what it was told to do, and why it stopped. The library leaves it to its
 * client to move the pc back onto a trap, and to get the wave past that trap again.
 */
final class WaveRun {
  private static final long NOWHERE = -1;

  /** What the debugger wants of the wave. */
  enum Order {
    HOLD,
    RUN,
    STEP
  }

  private final WaveId id;
  private final WaveHandle handle;
  private final ProcessView view;
  private final GpuCode code;
  private Order order;
  private boolean moving;
  private boolean stepping;
  private boolean atBarrier;
  private Set<StopReason> reasons = Set.of();
  private long startPc = NOWHERE;

  /** The address whose trap it has already stopped for. */
  private long passes = NOWHERE;

  private WaveHandle.@Nullable DisplacedStep displaced;
  private boolean steppingInPlace;

  WaveRun(WaveHandle handle, ProcessView view, GpuCode code) {
    this.id = view.idOf(handle);
    this.handle = handle;
    this.view = view;
    this.code = code;
    order = Order.RUN;
    moving = !handle.isStopped();
  }

  WaveId id() {
    return id;
  }

  WaveHandle handle() {
    return handle;
  }

  boolean isMoving() {
    return moving;
  }

  boolean hasFaulted() {
    return reasons.stream().anyMatch(StopReason::isFatal);
  }

  /**
   * Completes the library's view, which knows nothing of barriers or of the steps that pass traps.
   */
  Wave describe(Wave seen) {
    return new Wave(
        id,
        seen.agent(),
        seen.size(),
        seen.position(),
        atBarrier ? WaveState.AT_BARRIER : seen.state(),
        reasons,
        null,
        seen.pc(),
        seen.exec());
  }

  /** Sets a stopped wave going. */
  void start(Order wanted) {
    order = wanted;
    if (moving) {
      return;
    }
    startPc = handle.pc();
    stepping = false;
    if (hasFaulted()) {
      handle.resumeRaising(reasons);
    } else {
      byte[] covered =
          wanted == Order.STEP || startPc == passes ? code.originalAt(startPc).orElse(null) : null;
      if (covered != null) {
        getRoundTrap(covered);
      }
      stepping = covered != null || wanted == Order.STEP;
      if (stepping) {
        handle.step();
      } else {
        handle.resume();
      }
    }
    moving = true;
    atBarrier = false;
    reasons = Set.of();
  }

  private void getRoundTrap(byte[] covered) {
    try {
      displaced = handle.displace(covered);
    } catch (DbgapiException e) {
      if (e.status() != Status.ERROR_ILLEGAL_INSTRUCTION
          && e.status() != Status.ERROR_DISPLACED_STEPPING_BUFFER_NOT_AVAILABLE) {
        throw e;
      }
      code.uncover(startPc);
      steppingInPlace = true;
    }
  }

  void hold() {
    order = Order.HOLD;
    if (moving) {
      handle.stop();
    }
  }

  /** Stops a running wave for a moment, as that is the only way to see where it is. */
  void peek() {
    if (moving && !stepping) {
      handle.stop();
    }
  }

  /**
   * Takes in the library's word that the wave has stopped.
   *
   * @return whether it stopped by itself; if not, it goes on with its order
   */
  boolean stopped() {
    moving = false;
    if (displaced != null) {
      displaced.complete();
      displaced = null;
    }
    coverAgain();
    reasons = Set.copyOf(ownReasons());
    long pc = handle.pc();
    if (reasons.contains(StopReason.BREAKPOINT) || reasons.contains(StopReason.SINGLE_STEP)) {
      passes = pc;
    } else if (!stepping || pc != startPc) {
      passes = NOWHERE;
    }
    boolean byItself = !reasons.isEmpty();
    boolean waits = !byItself && code.isBarrier(pc, handle);
    if (byItself) {
      order = Order.HOLD;
    } else if (order != Order.HOLD) {
      start(order);
    }
    atBarrier = waits;
    return byItself;
  }

  private Set<StopReason> ownReasons() {
    Set<StopReason> found = new HashSet<>(handle.stopReasons());
    if (found.contains(StopReason.BREAKPOINT)) {
      ArchitectureHandle architecture = handle.agent().architecture();
      long trap = handle.pc() - architecture.breakpointPcAdjust();
      if (code.hasForeignTrap(trap, architecture)) {
        found.remove(StopReason.BREAKPOINT);
        found.add(StopReason.DEBUG_TRAP);
      } else {
        view.registersOf(id).require("The pc").writeScalar(Register.PC, trap);
      }
    }
    boolean stepped = found.remove(StopReason.SINGLE_STEP) || stepping && handle.pc() != startPc;
    if (stepped && order == Order.STEP && found.stream().noneMatch(StopReason::isFatal)) {
      found.add(StopReason.SINGLE_STEP);
    }
    return found;
  }

  /** Also for a wave that has ended in the middle of a step. */
  void coverAgain() {
    if (steppingInPlace) {
      steppingInPlace = false;
      code.cover(startPc);
    }
  }
}
