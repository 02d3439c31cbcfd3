package org.lanescope.corefile.wave;

import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import java.lang.foreign.MemorySegment;
import java.util.Map;
import java.util.Objects;
import org.lanescope.core.Register;

/**
 * A view of one wave's record in a save area. From low addresses to high it holds the VGPRs, the
 * AGPRs, the SGPRs, 16 hardware words, 16 trap registers and, in a workgroup's first wave, the LDS.
 */
public record SavedWave(WaveLayout layout, WaveSlot slot, MemorySegment bytes) {
  private static final int BLOCK_WORDS = 16;
  private static final int CDNA_GAP = 64;
  private static final int VCC_SLOT = 106;
  private static final int CDNA_FLAT_SCRATCH_SLOT = 102;
  private static final Map<Register.Kind, Integer> COMMON_WORDS =
      Map.of(Register.Kind.M0, 0, Register.Kind.PC, 1, Register.Kind.EXEC, 3);

  static long bytesFor(WaveLayout layout, WaveSlot slot) {
    return ldsOffset(layout, slot.shape())
        + (slot.firstInGroup() ? slot.shape().ldsBytes() : 0)
        + (layout.generation == Generation.CDNA ? CDNA_GAP : 0);
  }

  private static long ldsOffset(WaveLayout layout, WaveShape shape) {
    return (vectorWords(shape) + layout.generation.scalarSlots + 2 * BLOCK_WORDS) * Integer.BYTES;
  }

  private static long vectorWords(WaveShape shape) {
    return (long) (shape.vgprs() + shape.agprs()) * shape.lanes();
  }

  public TrapRegisters traps() {
    return new TrapRegisters(this);
  }

  /** Empty but for the first wave of a workgroup. */
  public MemorySegment lds() {
    return bytes.asSlice(
        ldsOffset(layout, slot.shape()), slot.firstInGroup() ? slot.shape().ldsBytes() : 0);
  }

  /** A scalar register, zero-extended. The pc is the hardware's, even if the wave is parked. */
  public long scalar(Register register) {
    if (register.equals(Register.SCC)) {
      return traps().get(layout.traps.exceptions().scc());
    }
    long offset = scalarWord(register) * Integer.BYTES;
    return isWide(register)
        ? bytes.get(JAVA_LONG_UNALIGNED, offset)
        : Integer.toUnsignedLong(bytes.get(JAVA_INT_UNALIGNED, offset));
  }

  public void setScalar(Register register, long value) {
    if (register.equals(Register.SCC)) {
      traps().set(layout.traps.exceptions().scc(), value == 0 ? 0 : 1);
    } else if (isWide(register)) {
      bytes.set(JAVA_LONG_UNALIGNED, scalarWord(register) * Integer.BYTES, value);
    } else {
      bytes.setAtIndex(JAVA_INT_UNALIGNED, scalarWord(register), (int) value);
    }
  }

  public int[] vector(Register register) {
    return lanesOf(register).toArray(JAVA_INT_UNALIGNED);
  }

  public void setVector(Register register, int[] lanes) {
    lanesOf(register).copyFrom(MemorySegment.ofArray(lanes));
  }

  private boolean isWide(Register register) {
    return register.bits(slot.shape().lanes()) == Long.SIZE;
  }

  private MemorySegment lanesOf(Register register) {
    WaveShape shape = slot.shape();
    int index =
        register.kind() == Register.Kind.AGPR
            ? shape.vgprs() + Objects.checkIndex(register.index(), shape.agprs())
            : Objects.checkIndex(register.index(), shape.vgprs());
    long size = (long) shape.lanes() * Integer.BYTES;
    return bytes.asSlice(index * size, size);
  }

  private long scalarWord(Register register) {
    Generation generation = layout.generation;
    long scalars = vectorWords(slot.shape());
    long hardware = scalars + generation.scalarSlots;
    Integer word =
        COMMON_WORDS.getOrDefault(register.kind(), generation.hardwareWords.get(register.kind()));
    if (word != null) {
      return hardware + word;
    }
    return switch (register.kind()) {
      case SGPR -> scalars + Objects.checkIndex(register.index(), generation.sgprs);
      case VCC -> scalars + VCC_SLOT;
      case FLAT_SCRATCH -> scalars + CDNA_FLAT_SCRATCH_SLOT;
      case TTMP -> hardware + BLOCK_WORDS + Objects.checkIndex(register.index(), BLOCK_WORDS);
      default -> throw new IllegalArgumentException(layout + " saves no " + register);
    };
  }
}
