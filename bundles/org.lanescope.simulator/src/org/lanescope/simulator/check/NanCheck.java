package org.lanescope.simulator.check;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.CheckKind;
import org.lanescope.isa.Instruction;
import org.lanescope.isa.Modifier;
import org.lanescope.isa.Operand;
import org.lanescope.simulator.wave.Operation;
import org.lanescope.simulator.wave.ScalarSource;
import org.lanescope.simulator.wave.Wavefront;

/**
 * Finds arithmetic that makes a NaN or an infinity of finite numbers. It tries the instruction and
 * takes the result back, so that the wave can stop before it.
 */
record NanCheck(Instruction instruction, Operation operation, List<Instruction> parts)
    implements Examination {

  /** What only copies, and the first steps of divisions, whose last step is checked. */
  private static final Pattern EXEMPT =
      Pattern.compile(
          "v_(div_scale|div_fmas|rcp_iflag|rcp_f64|mov|cndmask|pk_mov|pack|mfma|smfmac|wmma|swmmac|s_).*");

  /** Null for an instruction that computes no floating-point number. */
  static @Nullable Examination of(Instruction instruction, Operation operation) {
    List<Instruction> all =
        instruction.halves().isEmpty() ? List.of(instruction) : instruction.halves();
    List<Instruction> parts = all.stream().filter(NanCheck::computesFloat).toList();
    boolean undoable =
        instruction.destinations().stream().allMatch(Operand.Vector.class::isInstance);
    return parts.isEmpty() || !undoable ? null : new NanCheck(instruction, operation, parts);
  }

  private static boolean computesFloat(Instruction part) {
    return !part.destinations().isEmpty()
        && part.destination(0).type().isFloat()
        && !part.has(Modifier.DPP)
        && !part.has(Modifier.DPP8)
        && !EXEMPT.matcher(part.operation()).matches();
  }

  @Override
  public void examine(WaveShadow wave) {
    Wavefront registers = wave.registers;
    if (!Stream.concat(instruction.sources().stream(), instruction.destinations().stream())
        .allMatch(registers.shape()::holds)) {
      return;
    }
    long[] made = tryOut(registers);
    for (int i = 0; i < made.length; i++) {
      Instruction part = parts.get(i);
      long lanes = made[i] & ~inheritingLanes(part, registers);
      if (lanes != 0) {
        wave.report(
            CheckKind.NAN,
            wave.deed("computed", lanes),
            null,
            null,
            () -> part.mnemonic() + " makes a NaN or an infinity of finite numbers");
      }
    }
  }

  /** For each part, the active lanes whose result is not finite. */
  private long[] tryOut(Wavefront wave) {
    Map<int[], int[]> saved = new IdentityHashMap<>();
    for (Operand destination : instruction.destinations()) {
      for (int i = 0; i < destination.registers(); i++) {
        int[] register = wave.vector(Wavefront.vectorIndex(destination) + i);
        saved.put(register, register.clone());
      }
    }
    operation.execute(wave);
    long[] made = parts.stream().mapToLong(part -> results(part, wave) & wave.exec()).toArray();
    saved.forEach((register, old) -> System.arraycopy(old, 0, register, 0, old.length));
    return made;
  }

  private static long results(Instruction part, Wavefront wave) {
    boolean upper =
        (part.modifier(Modifier.OP_SEL) & 1 << 3) != 0
            || part.modifier(Modifier.DST_SEL) == 5
            || part.operation().contains("mixhi");
    return notFinite(part.destination(0), wave, upper ? 0xffff0000 : 0xffff);
  }

  /** The lanes in which a source is not finite. Either half of a register may be the one read. */
  private static long inheritingLanes(Instruction part, Wavefront wave) {
    long lanes = 0;
    // The first source of a division's last step is its raw quotient.
    int first = part.operation().startsWith("v_div_fixup") ? 1 : 0;
    for (Operand source : part.sources().subList(first, part.sources().size())) {
      lanes |= notFinite(source, wave, -1);
    }
    if (part.operation().equals("v_rsq_f64")) {
      // The square root of zero is computed through this infinity.
      for (int lane = 0; lane < wave.size(); lane++) {
        lanes |= dword(part.source(0), 1, wave, lane) << 1 == 0 ? 1L << lane : 0;
      }
    }
    return lanes;
  }

  /** Of a value of 16 bits, the halves of the register in {@code halves} are looked at. */
  private static long notFinite(Operand operand, Wavefront wave, int halves) {
    long lanes = 0;
    for (int lane = 0; lane < wave.size() && operand.type().isFloat(); lane++) {
      int low = dword(operand, 0, wave, lane);
      boolean special =
          switch (operand.type()) {
            case F64 -> hasAll(dword(operand, 1, wave, lane), 0x7ff0_0000);
            case PK_F32 ->
                hasAll(low, 0x7f80_0000) || hasAll(dword(operand, 1, wave, lane), 0x7f80_0000);
            case F16 -> eitherHalfHas(low & halves, 0x7c00);
            case PK_F16 -> eitherHalfHas(low, 0x7c00);
            case BF16 -> eitherHalfHas(low & halves, 0x7f80);
            case PK_BF16 -> eitherHalfHas(low, 0x7f80);
            default -> hasAll(low, 0x7f80_0000);
          };
      lanes |= special ? 1L << lane : 0;
    }
    return lanes;
  }

  private static int dword(Operand operand, int index, Wavefront wave, int lane) {
    if (operand instanceof Operand.Vector || operand instanceof Operand.Accumulator) {
      return wave.vector(Wavefront.vectorIndex(operand) + index)[lane];
    }
    ScalarSource source = ScalarSource.of(operand);
    return index == 0 ? source.read32(wave) : (int) (source.read64(wave) >>> Integer.SIZE);
  }

  private static boolean eitherHalfHas(int bits, int exponent) {
    return hasAll(bits, exponent) || hasAll(bits >>> Short.SIZE, exponent);
  }

  private static boolean hasAll(int bits, int exponent) {
    return (bits & exponent) == exponent;
  }
}
