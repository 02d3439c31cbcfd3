package org.lanescope.isa;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.lanescope.core.Architecture;
import org.lanescope.testkit.WaveKind;

/**
 * One plain instruction for every opcode that the decoder knows, in each of its formats. Where it
 * can, an instruction has v0 as its destination and v4, v8 and v12 as its sources.
 */
public final class Opcodes {
  private static final int OPCODE_NUMBERS = 1024;
  private static final int VGPR = OperandCodes.FIRST_VGPR;
  private static final long OP_SEL_HI = 3L << 59 | 1 << 14;

  /** The first operation of a dual issue is a move into v2; the opcode is that of the second. */
  private static final long DUAL_OPERANDS = 8L << 22 | VGPR + 1 | (VGPR + 4L) << 32 | 2L << 56;

  /** The MODE register, a message or the workgroup's barrier, where 0 would name none. */
  private static final Map<String, Integer> ARGUMENTS =
      Map.of(
          "s_getreg_b32", 1,
          "s_setreg_b32", 1,
          "s_setreg_imm32_b32", 1,
          "s_sendmsg", 1,
          "s_sendmsg_rtn_b32", 131,
          "s_sendmsg_rtn_b64", 131,
          "s_barrier_signal", 193,
          "s_barrier_wait", 0xffff);

  /**
   * An instruction.
   *
   * @param name its mnemonic, without the suffix of a format
   * @param decoded for a dual issue, the second half
   */
  public record Example(String name, int[] words, Instruction decoded) {}

  private final InstructionSet set;
  private final Decoder decoder;

  private Opcodes(WaveKind kind) {
    set = new InstructionSet(kind.architecture());
    decoder = Decoder.of(new Architecture(kind.architecture()), kind.lanes());
  }

  public static List<Example> of(WaveKind kind) {
    return new Opcodes(kind).examples();
  }

  private List<Example> examples() {
    List<Example> examples = new ArrayList<>();
    formats()
        .forEach(
            (format, fixedBits) -> {
              for (int number = 0; number < OPCODE_NUMBERS; number++) {
                Opcode opcode = set.opcode(format, number);
                if (opcode != null && !opcode.is(Trait.GRAPHICS)) {
                  examples.add(example(opcode, candidates(format, opcode, fixedBits, number)));
                }
              }
            });
    return examples;
  }

  /** Each format, with its lowest word. Bits 14 and 15 tell the flat formats apart. */
  private Map<Format, Long> formats() {
    Map<Format, Long> formats = new LinkedHashMap<>();
    for (long bits = 0; bits < 1 << 11; bits++) {
      long word = Long.expand(bits, 0xff80_c000L);
      Format format = set.formatOf(word);
      if (format != null && format.encoding() != Encoding.GRAPHICS) {
        formats.putIfAbsent(format, word);
      }
    }
    return formats;
  }

  /** Some opcodes are legal only with one more bit, such as GDS or GLC. */
  private Example example(Opcode opcode, List<int[]> candidates) {
    for (int extra = -1; extra < Long.SIZE; extra++) {
      for (int[] candidate : candidates) {
        int[] words = candidate.clone();
        words[Math.max(extra, 0) / Integer.SIZE] |= extra < 0 ? 0 : 1 << extra;
        Instruction whole = decoder.decode(words[0], words[1], words[2]);
        Instruction decoded = whole.halves().isEmpty() ? whole : whole.halves().getLast();
        if (decoded.mnemonic().replaceFirst("_e(32|64)$", "").equals(opcode.mnemonic())) {
          return new Example(opcode.mnemonic(), words, decoded);
        }
      }
    }
    throw new AssertionError("No legal encoding of " + opcode.mnemonic());
  }

  private static List<int[]> candidates(Format format, Opcode opcode, long fixedBits, int number) {
    if (format.encoding() == Encoding.VOPD) {
      long words = fixedBits | DUAL_OPERANDS | (long) number << 17;
      return List.of(words(words | 8L << 41), words(words));
    }
    List<int[]> candidates = List.of(with(format, words(fixedBits), Field.OPCODE, number));
    if (format.encoding().isVectorAlu()) {
      if (format.encoding() == Encoding.VOP3P && !opcode.is(Trait.MIX) && !opcode.is(Trait.MFMA)) {
        int[] straight = with(format, words(fixedBits | OP_SEL_HI), Field.OPCODE, number);
        candidates = List.of(straight, candidates.getFirst());
      }
      candidates = vary(format, candidates, Field.SRC0, VGPR + 4, 4, 0);
      candidates = vary(format, candidates, Field.SRC1, VGPR + 8, 8, 0);
      boolean mask = opcode.sources().stream().anyMatch(slot -> slot.role() == Slot.Role.MASK);
      return vary(format, candidates, Field.SRC2, mask ? 12 : VGPR + 12, 12, 0);
    }
    Integer argument = ARGUMENTS.get(opcode.mnemonic());
    if (argument != null) {
      Field field = format.has(Field.IMMEDIATE) ? Field.IMMEDIATE : Field.SRC0;
      return vary(format, candidates, field, argument);
    }
    candidates = vary(format, candidates, Field.SOFFSET, 30, 0);
    candidates = vary(format, candidates, Field.SRC0, 4, 0);
    candidates = vary(format, candidates, Field.SRC1, 8, 0);
    candidates = vary(format, candidates, Field.ADDRESS, 4, 0);
    candidates = vary(format, candidates, Field.DATA0, 8, 0);
    candidates = vary(format, candidates, Field.DATA1, 12, 0);
    return vary(format, candidates, Field.BASE, 4, 0, 124, 125, 127);
  }

  private static List<int[]> vary(Format format, List<int[]> all, Field field, int... values) {
    return all.stream()
        .flatMap(words -> Arrays.stream(values).mapToObj(v -> with(format, words, field, v)))
        .toList();
  }

  /** Finds a field by reading it from words of one bit. */
  private static int[] with(Format format, int[] words, Field field, int value) {
    int[] result = words.clone();
    for (int bit = 0; bit < 3 * Integer.SIZE; bit++) {
      long firstTwo = bit < Long.SIZE ? 1L << bit : 0;
      if ((format.read(field, firstTwo, bit < Long.SIZE ? 0 : 1 << bit) & value) != 0) {
        result[bit / Integer.SIZE] |= 1 << bit;
      }
    }
    return result;
  }

  private static int[] words(long firstTwo) {
    return new int[] {(int) firstTwo, (int) (firstTwo >>> Integer.SIZE), 0};
  }
}
