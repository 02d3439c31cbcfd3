package org.lanescope.isa;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;
import java.util.OptionalLong;
import org.lanescope.core.Architecture;
import org.lanescope.core.DecodedInstruction;
import org.lanescope.core.Disassembler;
import org.lanescope.core.InstructionKind;

/** Gives a debugger the text of an instruction, and what it does to the flow of control. */
public final class IsaDisassembler implements Disassembler {
  private final Decoder decoder;

  private IsaDisassembler(Decoder decoder) {
    this.decoder = decoder;
  }

  /** The disassembler for a kind of wave, if there are tables for it. */
  public static Optional<Disassembler> of(Architecture architecture, int waveSize) {
    return Decoder.supports(architecture, waveSize)
        ? Optional.of(new IsaDisassembler(Decoder.of(architecture, waveSize)))
        : Optional.empty();
  }

  @Override
  public DecodedInstruction decode(byte[] code, int offset, long address) {
    ByteBuffer bytes = ByteBuffer.wrap(code).order(ByteOrder.LITTLE_ENDIAN);
    int word0 = bytes.getInt(offset);
    int word1 = wordOrZero(bytes, offset + Integer.BYTES);
    int word2 = wordOrZero(bytes, offset + 2 * Integer.BYTES);
    Instruction instruction = decoder.decode(word0, word1, word2);
    int size = instruction.size();
    if (size > code.length - offset) {
      String text = Decoder.dataText(word0);
      return new DecodedInstruction(
          address, Integer.BYTES, text, InstructionKind.UNKNOWN, OptionalLong.empty());
    }
    InstructionKind kind = kindOf(instruction);
    String text = decoder.text(word0, word1, word2);
    return new DecodedInstruction(
        address, size, text, kind, target(instruction, kind, address + size));
  }

  private static int wordOrZero(ByteBuffer bytes, int offset) {
    return offset <= bytes.limit() - Integer.BYTES ? bytes.getInt(offset) : 0;
  }

  private static InstructionKind kindOf(Instruction instruction) {
    String operation = instruction.operation();
    if (instruction.encoding() == Encoding.INVALID) {
      return InstructionKind.UNKNOWN;
    }
    if (instruction.encoding() == Encoding.SOPP && operation.contains("branch")) {
      return InstructionKind.BRANCH;
    }
    return switch (operation) {
      case "s_swappc_b64", "s_call_b64" -> InstructionKind.CALL;
      case "s_setpc_b64", "s_rfe_b64" -> InstructionKind.INDIRECT_JUMP;
      case "s_barrier", "s_barrier_wait" -> InstructionKind.BARRIER;
      case "s_trap" -> InstructionKind.TRAP;
      case "s_endpgm", "s_endpgm_saved", "s_endpgm_ordered_ps_done" -> InstructionKind.END;
      // The exclusive or turns on only the lanes that were off, and serves the same purpose.
      case "s_or_saveexec_b32", "s_or_saveexec_b64", "s_xor_saveexec_b32", "s_xor_saveexec_b64" ->
          instruction.source(0) instanceof Operand.Constant constant && constant.bits() == -1
              ? InstructionKind.ALL_LANES_ON
              : InstructionKind.SEQUENTIAL;
      default -> InstructionKind.SEQUENTIAL;
    };
  }

  private static OptionalLong target(Instruction instruction, InstructionKind kind, long next) {
    boolean direct = kind == InstructionKind.BRANCH || instruction.operation().equals("s_call_b64");
    return direct && instruction.source(0) instanceof Operand.Constant distance
        ? OptionalLong.of(next + distance.bits() * Integer.BYTES)
        : OptionalLong.empty();
  }
}
