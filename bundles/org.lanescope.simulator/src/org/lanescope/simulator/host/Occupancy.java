package org.lanescope.simulator.host;

import org.lanescope.codeobject.Kernel;
import org.lanescope.simulator.device.Device;

/**
 * How many workgroups of a kernel fit a compute unit, by the registers and the LDS of the real
 * chip. The simulator itself is not limited by them.
 *
 * @param workItems how many the registers have room for
 * @param ldsWorkgroups how many workgroups the LDS has room for
 */
record Occupancy(int waveSize, int workItems, int ldsWorkgroups) {
  static final int COMPUTE_UNITS = 4;
  static final int WORK_ITEMS_PER_COMPUTE_UNIT = 2048;

  private static final int SIMDS = 4;
  private static final int CDNA_SGPRS = 800;
  private static final int SGPR_GRANULE = 16;

  /** A SIMD has 64 blocks of VGPRs. The size of a block, times the wave size, is by generation. */
  private static final int VGPR_BLOCKS = 64;

  private static final int SMALL_BLOCK = 512;
  private static final int LARGE_BLOCK = 768;
  private static final int CDNA = 9;
  private static final int FIRST_WITH_LARGE_BLOCKS = 11;

  static Occupancy of(Device device, Kernel kernel, long dynamicLdsBytes) {
    long generation = DeviceProperty.MAJOR.value(device, 0);
    int block = generation >= FIRST_WITH_LARGE_BLOCKS ? LARGE_BLOCK : SMALL_BLOCK;
    int waves = VGPR_BLOCKS / blocks(kernel.vgprCount() * kernel.waveSize(), block);
    if (generation == CDNA) {
      waves = Math.min(waves, CDNA_SGPRS / SGPR_GRANULE / blocks(kernel.sgprCount(), SGPR_GRANULE));
    }
    long lds = kernel.groupSegmentSize() + Math.clamp(dynamicLdsBytes, 0, Integer.MAX_VALUE);
    return new Occupancy(
        kernel.waveSize(),
        Math.min(WORK_ITEMS_PER_COMPUTE_UNIT, SIMDS * waves * kernel.waveSize()),
        lds == 0 ? Integer.MAX_VALUE : (int) (Device.MAX_LDS_BYTES / lds));
  }

  /** How many workgroups of a size one compute unit holds. */
  int workgroups(long size) {
    return size > Device.MAX_WORKGROUP_SIZE
        ? 0
        : Math.min(ldsWorkgroups, workItems / wholeWaves((int) size));
  }

  /** The workgroup size that fills a compute unit best, up to a limit. */
  int bestSize(int limit) {
    return Math.min(workItems, wholeWaves(limit));
  }

  private int wholeWaves(int size) {
    return blocks(size, waveSize) * waveSize;
  }

  private static int blocks(int count, int block) {
    return Math.max(1, Math.ceilDiv(count, block));
  }
}
