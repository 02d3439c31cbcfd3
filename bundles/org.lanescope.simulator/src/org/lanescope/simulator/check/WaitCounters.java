package org.lanescope.simulator.check;

import org.jspecify.annotations.Nullable;
import org.lanescope.isa.Instruction;
import org.lanescope.isa.Operand;
import org.lanescope.simulator.check.PendingLoads.Counter;
import org.lanescope.simulator.vector.Generation;

/**
 * How an architecture counts its memory instructions, and waits for them. The race check needs that
 * too, as a wait for stores is what makes a fence.
 *
 * @param followsRegisters whether the wait-count check is on
 */
record WaitCounters(Generation generation, boolean followsRegisters) {
  private static final int SIX_BITS = 0x3f;
  private static final int FOUR_BITS = 0xf;

  /** The instruction that waits for all operations of a counter. */
  static String waitFor(Counter counter, Generation generation) {
    if (generation != Generation.RDNA4) {
      return counter == Counter.VECTOR ? "s_waitcnt vmcnt" : "s_waitcnt lgkmcnt";
    }
    return switch (counter) {
      case VECTOR -> "s_wait_loadcnt";
      case STORE -> "s_wait_storecnt";
      case LDS -> "s_wait_dscnt";
      case SCALAR -> "s_wait_kmcnt";
    };
  }

  /** CDNA counts stores together with loads. */
  Counter ofStores() {
    return isCdna() ? Counter.VECTOR : Counter.STORE;
  }

  private boolean isCdna() {
    return generation == Generation.CDNA2 || generation == Generation.CDNA3;
  }

  /** The registers to watch until the instruction completes. Halves of one are not followed. */
  PendingLoads.@Nullable Target targetOf(Instruction instruction) {
    return followsRegisters
            && !instruction.destinations().isEmpty()
            && !instruction.operation().contains("d16")
        ? new PendingLoads.Target(instruction.destination(0))
        : null;
  }

  /** For an instruction that accesses no memory. */
  @Nullable Examination of(Instruction instruction) {
    return switch (instruction.encoding()) {
      case DS -> counted(instruction, Counter.LDS);
      case SMEM -> counted(instruction, Counter.SCALAR);
      case MUBUF, GLOBAL ->
          counted(
              instruction,
              instruction.operation().startsWith("global_wb") ? Counter.STORE : Counter.VECTOR);
      default -> instruction.operation().startsWith("s_wait") ? ofWait(instruction) : null;
    };
  }

  private Examination counted(Instruction instruction, Counter counter) {
    PendingLoads.Target target = targetOf(instruction);
    return wave -> {
      wave.loads.issue(counter);
      if (target != null) {
        wave.loads.expect(target, counter, wave.pc);
      }
    };
  }

  private @Nullable Examination ofWait(Instruction instruction) {
    int count =
        !instruction.sources().isEmpty()
                && instruction.sources().getLast() instanceof Operand.Constant constant
            ? (int) constant.bits() & 0xffff
            : 0;
    int high = count >> Byte.SIZE & SIX_BITS;
    return switch (instruction.mnemonic()) {
      case "s_waitcnt" -> ofFields(count);
      case "s_wait_idle" -> Examination.both(ofFields(0), await(Counter.STORE, 0));
      case "s_waitcnt_vmcnt", "s_wait_loadcnt" -> await(Counter.VECTOR, count);
      case "s_waitcnt_vscnt", "s_wait_storecnt" -> await(Counter.STORE, count);
      case "s_waitcnt_lgkmcnt" ->
          Examination.both(await(Counter.LDS, count), await(Counter.SCALAR, count));
      case "s_wait_dscnt" -> await(Counter.LDS, count);
      case "s_wait_kmcnt" -> await(Counter.SCALAR, count);
      case "s_wait_loadcnt_dscnt" ->
          Examination.both(await(Counter.VECTOR, high), await(Counter.LDS, count & SIX_BITS));
      case "s_wait_storecnt_dscnt" ->
          Examination.both(await(Counter.STORE, high), await(Counter.LDS, count & SIX_BITS));
      default -> null;
    };
  }

  private Examination ofFields(int bits) {
    boolean older = isCdna() || generation == Generation.RDNA2;
    int vector = older ? bits & FOUR_BITS | bits >> 14 << 4 : bits >> 10;
    int lgkm = older ? bits >> 8 & (isCdna() ? FOUR_BITS : SIX_BITS) : bits >> 4 & SIX_BITS;
    return wave -> {
      wave.loads.await(Counter.VECTOR, vector);
      wave.loads.await(Counter.LDS, lgkm);
      wave.loads.await(Counter.SCALAR, lgkm);
    };
  }

  private static Examination await(Counter counter, int outstanding) {
    return wave -> wave.loads.await(counter, outstanding);
  }
}
