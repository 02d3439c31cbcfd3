package org.lanescope.simulator.launch;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.KernelDescriptor;
import org.lanescope.core.Architecture;
import org.lanescope.core.Dim3;
import org.lanescope.core.DispatchId;
import org.lanescope.core.WavePosition;
import org.lanescope.isa.Operand;
import org.lanescope.simulator.memory.Memories;
import org.lanescope.simulator.memory.PrivateMemory;
import org.lanescope.simulator.wave.RegisterShape;
import org.lanescope.simulator.wave.Wavefront;

/** Sets up new waves as a kernel's descriptor asks. */
final class InitialRegisters {
  /**
   * Where private memory seems to lie. Each wave has its own, so the address is never used and
   * every wave's offset from it is zero.
   */
  private static final long SCRATCH_BASE = 0x67f0_0000_0000L;

  private static final long DESCRIPTOR_SWIZZLES = 1L << 63;
  private static final int MAX_USER_SGPRS = 32;
  private static final int FIRST_WORKGROUP_ID_BIT = 7;
  private static final int WORKGROUP_INFO_BIT = 10;
  private static final int WORK_ITEM_ID_BITS = 10;
  private static final int TTMP0 = Operand.Scalar.TTMP0;
  private static final int SET_UP = 1 << 31;
  private static final int Y_AND_Z_VALID = 1 << 30;
  private static final int WAVE_NUMBER_BIT = 25;

  private final Chip chip;
  private final KernelDescriptor descriptor;
  private final RegisterShape shape;
  private final int[] userSgprs;
  private final int wavesPerWorkgroup;
  private final long entry;
  private final int mode;
  private final boolean idsInTrapRegisters;
  private final boolean architectedScratch;
  private final int setUpMark;

  /** For each register that gets ids, its values for all work-items of a workgroup. */
  private final int[][] workItemIds;

  InitialRegisters(Chip chip, LaunchRequest request, LaunchBlock block, DispatchId dispatch) {
    this.chip = chip;
    descriptor = request.kernel().descriptor();
    shape = shape(chip, descriptor, request.kernel().waveSize());
    userSgprs = userSgprs(request, block, dispatch);
    wavesPerWorkgroup = request.wavesPerWorkgroup();
    workItemIds = workItemIds(request.workgroupSize());
    entry = request.code().address(descriptor.firstInstruction());
    mode = mode(descriptor.rsrc1());
    idsInTrapRegisters = chip.has(Chip.Feature.IDS_IN_TRAP_REGISTERS);
    architectedScratch = chip.has(Chip.Feature.ARCHITECTED_SCRATCH);
    setUpMark = chip.architecture().equals(Architecture.GFX942) ? SET_UP : 0;
  }

  Wavefront newWave(WavePosition position, Memories memories, @Nullable Wavefront ended) {
    Wavefront wave = ended == null ? new Wavefront(shape, memories) : ended.successor(memories);
    wave.setFirstScalars(userSgprs);
    setTrapRegisters(wave, position);
    if (!idsInTrapRegisters) {
      setSystemSgprs(wave, position);
    }
    if (architectedScratch) {
      chip.setFlatScratch(wave, SCRATCH_BASE);
    }
    setWorkItems(wave, position);
    wave.setMode(mode);
    wave.jump(entry);
    return wave;
  }

  private static RegisterShape shape(Chip chip, KernelDescriptor descriptor, int waveSize) {
    int total = (bits(descriptor.rsrc1(), 0, 6) + 1) * chip.vgprGranuleLanes() / waveSize;
    int firstAgpr =
        chip.has(Chip.Feature.ACCUMULATORS) ? (bits(descriptor.rsrc3(), 0, 6) + 1) * 4 : total;
    int vgprs = Math.min(Math.min(total, firstAgpr), Wavefront.FIRST_AGPR);
    return new RegisterShape(
        waveSize, vgprs, Math.clamp(total - firstAgpr, 0, Wavefront.FIRST_AGPR));
  }

  /**
   * Each of the lowest bits of the descriptor's properties asks for one of these, in this order.
   * The preloaded arguments follow.
   */
  private static int[] userSgprs(LaunchRequest request, LaunchBlock block, DispatchId dispatch) {
    int[][] offered = {
      {
        (int) SCRATCH_BASE,
        dwords(SCRATCH_BASE | DESCRIPTOR_SWIZZLES)[1],
        -1,
        PrivateMemory.DESCRIPTOR_ADDS_LANE
      },
      dwords(block.packet()),
      dwords(block.queue()),
      dwords(block.arguments()),
      dwords(dispatch.value()),
      dwords(SCRATCH_BASE),
      {request.privateBytes()}
    };
    KernelDescriptor descriptor = request.kernel().descriptor();
    IntStream asked =
        IntStream.range(0, offered.length)
            .filter(bit -> bits(descriptor.properties(), bit, 1) != 0)
            .flatMap(bit -> Arrays.stream(offered[bit]));
    IntStream preloaded =
        IntStream.range(0, descriptor.preloadedDwords())
            .map(i -> block.argumentDword(descriptor.firstPreloadedDword() + i));
    return IntStream.concat(asked, preloaded).limit(MAX_USER_SGPRS).toArray();
  }

  /** The kernel reads them on gfx12. Elsewhere they tell a report of the wave its workgroup. */
  private void setTrapRegisters(Wavefront wave, WavePosition position) {
    Dim3 workgroup = position.workgroup();
    if (idsInTrapRegisters) {
      // A kernel that does not ask for z takes the whole register as y.
      int z = bits(descriptor.rsrc2(), FIRST_WORKGROUP_ID_BIT + 2, 1) == 0 ? 0 : workgroup.z();
      wave.setScalar(TTMP0 + 7, workgroup.y() | z << Short.SIZE);
      wave.setScalar(TTMP0 + 8, SET_UP | Y_AND_Z_VALID | position.waveInGroup() << WAVE_NUMBER_BIT);
      wave.setScalar(TTMP0 + 9, workgroup.x());
    } else {
      wave.setScalar(TTMP0 + 8, workgroup.x());
      wave.setScalar(TTMP0 + 9, workgroup.y());
      wave.setScalar(TTMP0 + 10, workgroup.z());
      wave.setScalar(TTMP0 + 11, setUpMark | position.waveInGroup());
    }
  }

  private void setSystemSgprs(Wavefront wave, WavePosition position) {
    int next = bits(descriptor.rsrc2(), 1, 5);
    int[] workgroup = LaunchRequest.axes(position.workgroup());
    for (int axis = 0; axis < workgroup.length; axis++) {
      if (bits(descriptor.rsrc2(), FIRST_WORKGROUP_ID_BIT + axis, 1) != 0) {
        wave.setScalar(next++, workgroup[axis]);
      }
    }
    if (bits(descriptor.rsrc2(), WORKGROUP_INFO_BIT, 1) != 0) {
      wave.setScalar(next, (position.waveInGroup() == 0 ? 1 << 31 : 0) | wavesPerWorkgroup);
    }
  }

  private void setWorkItems(Wavefront wave, WavePosition position) {
    int first = position.waveInGroup() * wave.size();
    int count = Math.min(workItemIds[0].length - first, wave.size());
    wave.setExec(-1L >>> Long.SIZE - count);
    for (int register = 0; register < workItemIds.length; register++) {
      System.arraycopy(workItemIds[register], first, wave.vector(register), 0, count);
    }
  }

  private int[][] workItemIds(Dim3 workgroupSize) {
    int axes = Math.min(bits(descriptor.rsrc2(), 11, 2) + 1, 3);
    boolean packed = chip.has(Chip.Feature.PACKED_WORK_ITEM_IDS);
    int[] sizes = LaunchRequest.axes(workgroupSize);
    int[][] ids = new int[packed ? 1 : axes][(int) workgroupSize.volume()];
    for (int item = 0; item < ids[0].length; item++) {
      int rest = item;
      for (int axis = 0; axis < axes; axis++) {
        int id = rest % sizes[axis];
        rest /= sizes[axis];
        ids[packed ? 0 : axis][item] |= packed ? id << axis * WORK_ITEM_ID_BITS : id;
      }
    }
    return ids;
  }

  /** Rounding and denormals, DX10_CLAMP, IEEE and FP16_OVFL, moved to their places in MODE. */
  private int mode(int rsrc1) {
    int nanRules = bits(rsrc1, 21, 1) << 8 | bits(rsrc1, 23, 1) << 9;
    return bits(rsrc1, 12, 8)
        | (chip.has(Chip.Feature.FIXED_NAN_RULES) ? 0 : nanRules)
        | bits(rsrc1, 26, 1) << 23;
  }

  private static int[] dwords(long value) {
    return new int[] {(int) value, (int) (value >>> Integer.SIZE)};
  }

  private static int bits(int word, int lowest, int count) {
    return word >>> lowest & (1 << count) - 1;
  }
}
