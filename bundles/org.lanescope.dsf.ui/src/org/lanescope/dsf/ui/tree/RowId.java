package org.lanescope.dsf.ui.tree;

import org.jspecify.annotations.Nullable;
import org.lanescope.core.DispatchId;
import org.lanescope.core.Focus;
import org.lanescope.core.WaveId;
import org.lanescope.protocol.WaveRow;

/** Names a row of the Debug view in a way that survives steps. */
sealed interface RowId {
  /** By position, so that the row is there before the engine knows which GPU it has. */
  record OfGpu(int index) implements RowId {}

  record OfDispatch(DispatchId id) implements RowId {}

  record OfWave(WaveId id) implements RowId {}

  record OfFrame(Focus focus) implements RowId {}

  /** Says why a stack may go on. */
  record OfShortfall(WaveId wave, String reason) implements RowId {}

  /** The waves of a dispatch that share a place and a state, but for the focused one. */
  record OfGroup(DispatchId dispatch, String place, String state) implements RowId {
    static OfGroup of(DispatchId dispatch, WaveRow row) {
      return new OfGroup(dispatch, row.locationLabel(), row.wave().stateLabel());
    }
  }

  /** A frame of the merged stacks. The state is that of the waves that are in no deeper one. */
  record OfCall(RowId caller, String place, @Nullable String state) implements RowId {}

  /** The waves of a dispatch or a frame that are in none of the rows below it. */
  record OfRest(RowId parent) implements RowId {}

  /** Says that waves are left out, and by which filter. */
  record OfFilter() implements RowId {}
}
