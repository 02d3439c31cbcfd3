package org.lanescope.core;

import java.util.List;

/**
 * A target that sees every access. A wave stops right after it has accessed a watched byte, and for
 * {@link MemoryAccess#WRITE} only if that changed it.
 */
public interface ExactWatching extends Watching {
  /**
   * What one instruction did to the bytes of one watchpoint.
   *
   * @param pc the address of the instruction
   * @param lanes those that accessed the bytes; for a write, bytes that changed
   * @param offset of the first byte that the first of them accessed
   */
  record Access(int id, long pc, LaneMask lanes, int offset, byte[] before, byte[] after) {}

  /** Like {@link #insertWatchpoint}, in the LDS of the wave's workgroup. */
  void insertLdsWatchpoint(int id, WaveId wave, long offset, int size, MemoryAccess access);

  /** The accesses for which the wave stopped. */
  List<Access> watchedAccesses(WaveId wave);

  @Override
  default List<Integer> triggeredWatchpoints(WaveId wave) {
    return watchedAccesses(wave).stream().map(Access::id).toList();
  }
}
