package org.lanescope.isa;

import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Architecture;

/**
 * Decodes and prints the instructions of one architecture and wave size. Its methods take the three
 * dwords at the pc; those past the end of the code can be anything. Thread-safe.
 */
public final class Decoder {
  private static final Map<String, InstructionSet> SETS = new HashMap<>();

  private final InstructionSet set;
  private final int waveSize;

  private Decoder(InstructionSet set, int waveSize) {
    this.set = set;
    this.waveSize = waveSize;
  }

  /** Whether there are tables for the architecture, and it has waves of this size. */
  public static boolean supports(Architecture architecture, int waveSize) {
    return InstructionSet.ARCHITECTURES.contains(architecture.name())
        && (waveSize == 64 || (waveSize == 32 && setOf(architecture).has(Feature.WAVE32)));
  }

  /**
   * The decoder for a kind of wave. The tables are read once.
   *
   * @throws IllegalArgumentException if it is not {@linkplain #supports supported}
   */
  public static Decoder of(Architecture architecture, int waveSize) {
    if (!supports(architecture, waveSize)) {
      throw new IllegalArgumentException(
          "There is no instruction set for " + architecture + " with " + waveSize + " lanes");
    }
    return new Decoder(setOf(architecture), waveSize);
  }

  private static synchronized InstructionSet setOf(Architecture architecture) {
    InstructionSet set = SETS.get(architecture.name());
    if (set == null) {
      set = new InstructionSet(architecture.name());
      SETS.put(architecture.name(), set);
    }
    return set;
  }

  /** Words that are no instruction give {@link Encoding#INVALID}, and a size of four. */
  public Instruction decode(int word0, int word1, int word2) {
    long words = join(word0, word1);
    Draft draft = draft(words, word2);
    return draft == null ? undecoded(words) : draft.toInstruction();
  }

  /** The text that llvm-objdump prints before its comment; graphics instructions are only named. */
  public String text(int word0, int word1, int word2) {
    long words = join(word0, word1);
    Draft draft = draft(words, word2);
    if (draft != null) {
      return Printer.print(draft);
    }
    Instruction undecoded = undecoded(words);
    return undecoded.mnemonic()
        + (undecoded.encoding() == Encoding.GRAPHICS ? " (not decoded)" : "");
  }

  /** The name of a hardware register as LLVM has it, without {@code HW_REG_}. */
  public Optional<String> hardwareRegister(int number) {
    return Optional.ofNullable(set.hardwareRegister(number));
  }

  /** The text of a word that is no instruction. */
  static String dataText(int word) {
    return ".long 0x" + HexFormat.of().toHexDigits(word);
  }

  private @Nullable Draft draft(long words, int word2) {
    Format format = set.formatOf(words);
    Opcode opcode = format == null ? null : opcode(format, words);
    if (format == null || opcode == null || opcode.is(Trait.GRAPHICS)) {
      return null;
    }
    Draft draft = new Draft(set, format, opcode, waveSize, words, word2);
    try {
      switch (format.encoding()) {
        case VOP1, VOP2, VOPC -> VectorFormats.decodeShort(draft);
        case VOP3, VOP3P -> VectorFormats.decodeLong(draft);
        case VOPD -> VectorFormats.decodeDual(draft);
        case SMEM -> ScalarFormats.decodeMemory(draft);
        case DS -> MemoryFormats.decodeDs(draft);
        case FLAT, GLOBAL, SCRATCH -> MemoryFormats.decodeFlat(draft);
        case MUBUF -> MemoryFormats.decodeBuffer(draft);
        default -> ScalarFormats.decodeAlu(draft);
      }
      return draft;
    } catch (IllegalEncoding _) {
      return null;
    }
  }

  private Instruction undecoded(long words) {
    Format format = set.formatOf(words);
    if (format != null) {
      if (format.encoding() == Encoding.GRAPHICS) {
        return named(format.size(words), Encoding.GRAPHICS, format.name());
      }
      Opcode opcode = opcode(format, words);
      if (opcode != null && opcode.is(Trait.GRAPHICS)) {
        return named(format.size(words), Encoding.GRAPHICS, opcode.mnemonic());
      }
    }
    int word = (int) words;
    boolean hasName = word == 0 && set.has(Feature.ZERO_IS_ILLEGAL);
    return named(Integer.BYTES, Encoding.INVALID, hasName ? "v_illegal" : dataText(word));
  }

  private @Nullable Opcode opcode(Format format, long words) {
    return set.opcode(format, format.read(Field.OPCODE, words, 0));
  }

  private static Instruction named(int size, Encoding encoding, String name) {
    return new Instruction(size, encoding, name, name, List.of(), List.of(), Map.of());
  }

  private static long join(int low, int high) {
    return Integer.toUnsignedLong(low) | (long) high << Integer.SIZE;
  }
}
