package org.lanescope.simulator.wave;

import java.util.Arrays;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.lanescope.isa.Operand;
import org.lanescope.simulator.memory.LaneArray;
import org.lanescope.simulator.memory.Memories;

/**
 * All that the instructions of one wave can read and write.
 *
 * <p>Scalar registers are numbered as in {@link Operand.Scalar}, so VCC, M0 and EXEC are among
 * them. Vector registers are numbered by {@link #vectorIndex}.
 */
public final class Wavefront {
  /** The vector index of a0. */
  public static final int FIRST_AGPR = 256;

  /** How many {@link #temporary} registers there are. */
  public static final int TEMPORARIES = 16;

  /** Writes to the null register land past the real ones, where the widest load has room. */
  private static final int DISCARD = Operand.Scalar.COUNT;

  private static final int WIDEST_SCALAR_LOAD = 16;

  private final RegisterShape shape;
  private final int size;
  private final long allLanes;
  private final int[] scalars;
  private final int[][] vectors;
  private final Memories memories;
  private final CallStack calls = new CallStack();
  private @Nullable Workspace workspace;

  /** A copy of what the scalar registers hold, as nearly every instruction reads it. */
  private long exec;

  private long pc;
  private boolean scc;
  private int mode;
  private long flatScratch;
  private long clock;

  /** A wave whose registers are all zero. */
  public Wavefront(RegisterShape shape, Memories memories) {
    this(shape, memories, new int[DISCARD + WIDEST_SCALAR_LOAD], newVectors(shape));
  }

  private Wavefront(RegisterShape shape, Memories memories, int[] scalars, int[][] vectors) {
    this.shape = shape;
    this.memories = memories;
    this.scalars = scalars;
    this.vectors = vectors;
    size = shape.waveSize();
    allLanes = -1L >>> (Long.SIZE - size);
  }

  /**
   * A wave like a new one, which takes over the registers of this one that has ended. They are
   * still in the processor's cache.
   */
  public Wavefront successor(Memories newMemories) {
    for (int[] register : vectors) {
      if (register != null) {
        LaneArray.clear(register);
      }
    }
    Arrays.fill(scalars, 0);
    return new Wavefront(shape, newMemories, scalars, vectors);
  }

  private static int[][] newVectors(RegisterShape shape) {
    int size = shape.waveSize();
    int[][] vectors = new int[shape.agprs() == 0 ? shape.vgprs() : FIRST_AGPR + shape.agprs()][];
    for (int i = 0; i < shape.vgprs(); i++) {
      vectors[i] = LaneArray.create(size);
    }
    for (int i = 0; i < shape.agprs(); i++) {
      vectors[FIRST_AGPR + i] = LaneArray.create(size);
    }
    return vectors;
  }

  /** The index for {@link #vector} of the first register of a VGPR or AGPR operand. */
  public static int vectorIndex(Operand operand) {
    return switch (operand) {
      case Operand.Vector vector -> vector.index();
      case Operand.Accumulator accumulator -> FIRST_AGPR + accumulator.index();
      default -> throw new IllegalArgumentException(operand + " is not a vector register");
    };
  }

  /** The index at which to write a scalar destination. What goes to the null register is lost. */
  public static int scalarDestination(Operand operand) {
    int index = ((Operand.Scalar) operand).index();
    return index == Operand.Scalar.NULL ? DISCARD : index;
  }

  /** Whether a {@link #scalarDestination} is the null register. */
  public static boolean isDiscarded(int index) {
    return index == DISCARD;
  }

  public RegisterShape shape() {
    return shape;
  }

  /** The number of lanes. */
  public int size() {
    return size;
  }

  /** The mask with a bit for every lane. */
  public long allLanes() {
    return allLanes;
  }

  /** The register itself, not a copy, as a {@link LaneArray}. */
  public int[] vector(int index) {
    return vectors[index];
  }

  /** A copy of a vector register, with one element for each lane. */
  public int[] lanesOf(int index) {
    return Arrays.copyOf(vectors[index], size);
  }

  /** A spare vector register, whose content lasts for one instruction. */
  public int[] temporary(int index) {
    return workspace().temporary(index);
  }

  /** Room for an address for each lane, whose content lasts for one instruction. */
  public long[] addresses() {
    return workspace().addresses();
  }

  /** That of the thread which runs the wave; or one of its own, for a wave that is run directly. */
  public Workspace workspace() {
    if (workspace == null) {
      workspace = new Workspace(size);
    }
    return workspace;
  }

  public void setWorkspace(Workspace value) {
    workspace = value;
  }

  public int scalar(int index) {
    return scalars[index];
  }

  public void setScalar(int index, int value) {
    scalars[index] = value;
    if (index >= Operand.Scalar.EXEC) {
      exec = mask(Operand.Scalar.EXEC);
    }
  }

  /** Sets numbered registers from s0 on. */
  public void setFirstScalars(int[] values) {
    System.arraycopy(values, 0, scalars, 0, values.length);
  }

  public long scalar64(int index) {
    return Integer.toUnsignedLong(scalars[index]) | (long) scalars[index + 1] << Integer.SIZE;
  }

  public void setScalar64(int index, long value) {
    scalars[index] = (int) value;
    scalars[index + 1] = (int) (value >>> Integer.SIZE);
    if (index + 1 >= Operand.Scalar.EXEC) {
      exec = index == Operand.Scalar.EXEC ? value & allLanes : mask(Operand.Scalar.EXEC);
    }
  }

  /** The lane mask in one scalar register or two, by the size of the wave. */
  public long mask(int index) {
    return scalar64(index) & allLanes;
  }

  public void setMask(int index, long lanes) {
    if (size == Long.SIZE) {
      setScalar64(index, lanes);
    } else {
      setScalar(index, (int) lanes);
    }
  }

  public long exec() {
    return exec;
  }

  public void setExec(long lanes) {
    setMask(Operand.Scalar.EXEC, lanes);
  }

  public long vcc() {
    return mask(Operand.Scalar.VCC);
  }

  public int m0() {
    return scalars[Operand.Scalar.M0];
  }

  public boolean scc() {
    return scc;
  }

  public void setScc(boolean value) {
    scc = value;
  }

  /**
   * The MODE register: rounding in bits 0 to 3, denormals in 4 to 7 (in both, single precision has
   * the lower two), DX10_CLAMP in 8 and IEEE in 9.
   */
  public int mode() {
    return mode;
  }

  public void setMode(int value) {
    mode = value;
  }

  /** FLAT_SCRATCH, where it is a hardware register and not a pair of scalar ones. */
  public long flatScratch() {
    return flatScratch;
  }

  public void setFlatScratch(long value) {
    flatScratch = value;
  }

  /**
   * Current between instructions and in a {@link ControlOperation}, not in an {@link Operation}.
   */
  public long pc() {
    return pc;
  }

  public void jump(long address) {
    pc = address;
  }

  /** The instructions that the device has executed. Current in a {@link ControlOperation}. */
  public long clock() {
    return clock;
  }

  public void setClock(long value) {
    clock = value;
  }

  public CallStack calls() {
    return calls;
  }

  public Memories memories() {
    return memories;
  }

  /** A copy of the wave's own state: all but the memories that it shares. */
  public record Saved(
      int[] registers,
      int[] scratch,
      long[] calls,
      long pc,
      boolean scc,
      int mode,
      long flatScratch) {

    public long bytes() {
      return (registers.length + scratch.length + 2L * calls.length) * Integer.BYTES;
    }
  }

  /** Copies into arrays that {@code room} gives by their length. */
  public Saved save(IntFunction<int[]> room) {
    int at = scalars.length;
    int[] all = room.apply(at + (shape.vgprs() + shape.agprs()) * size);
    System.arraycopy(scalars, 0, all, 0, at);
    for (int[] register : vectors) {
      if (register != null) {
        System.arraycopy(register, 0, all, at, size);
        at += size;
      }
    }
    return new Saved(all, memories.scratch().save(room), calls.save(), pc, scc, mode, flatScratch);
  }

  public void restore(Saved saved) {
    int at = scalars.length;
    System.arraycopy(saved.registers(), 0, scalars, 0, at);
    for (int[] register : vectors) {
      if (register != null) {
        System.arraycopy(saved.registers(), at, register, 0, size);
        at += size;
      }
    }
    memories.scratch().restore(saved.scratch());
    calls.restore(saved.calls());
    exec = mask(Operand.Scalar.EXEC);
    pc = saved.pc();
    scc = saved.scc();
    mode = saved.mode();
    flatScratch = saved.flatScratch();
  }
}
