package org.lanescope.dbgapi.binding;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Map;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.Architecture;
import org.lanescope.core.DecodedInstruction;
import org.lanescope.core.Disassembler;
import org.lanescope.core.InstructionKind;

/** An architecture, and the library's disassembler for it. */
public record ArchitectureHandle(Library library, long id) implements Disassembler {
  private static final Pattern ALL_LANES_ON = Pattern.compile("s_x?or_saveexec_b\\d+ \\S+ -1");
  private static final Map<AddressSpace, Integer> DWARF_SPACES =
      Map.of(AddressSpace.GENERIC, 1, AddressSpace.LOCAL, 3, AddressSpace.PRIVATE_LANE, 5);

  public Architecture architecture() {
    String triple = library.text(Query.ARCHITECTURE_INFO_NAME, id);
    return new Architecture(triple.replaceFirst(".*--", ""));
  }

  public byte[] breakpointInstruction() {
    long size = library.number(Query.ARCHITECTURE_INFO_BREAKPOINT_INSTRUCTION_SIZE, id);
    return Native.takeBytes(
        library.number(Query.ARCHITECTURE_INFO_BREAKPOINT_INSTRUCTION, id), size);
  }

  public int breakpointPcAdjust() {
    return (int) library.number(Query.ARCHITECTURE_INFO_BREAKPOINT_INSTRUCTION_PC_ADJUST, id);
  }

  long space(AddressSpace space) {
    Integer dwarf = DWARF_SPACES.get(space);
    if (dwarf == null) {
      return Abi.GLOBAL_SPACE;
    }
    library.call(Call.DWARF_ADDRESS_SPACE_TO_ADDRESS_SPACE, id, dwarf, library.out(0));
    return library.result(0);
  }

  @Override
  public DecodedInstruction decode(byte[] code, int offset, long address) {
    long longest = library.number(Query.ARCHITECTURE_INFO_LARGEST_INSTRUCTION_SIZE, id);
    int length = (int) Math.min(longest, code.length - offset);
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment bytes =
          arena.allocateFrom(JAVA_BYTE, MemorySegment.ofArray(code), JAVA_BYTE, offset, length);
      library.call(
          Call.DISASSEMBLE_INSTRUCTION,
          id,
          address,
          library.inOut(0, length),
          bytes.address(),
          library.out(1),
          0,
          0);
      int size = (int) library.result(0);
      // The library adds the target of a branch as a comment.
      String text = Native.takeString(library.result(1)).replaceFirst("\\s+# .*", "").strip();
      return classify(bytes.asSlice(0, size), address, text);
    } catch (DbgapiException e) {
      if (e.status() == Status.FATAL) {
        throw e;
      }
      int word = ByteBuffer.wrap(code).order(ByteOrder.LITTLE_ENDIAN).getInt(offset);
      return new DecodedInstruction(
          address,
          Integer.BYTES,
          ".long 0x%08x".formatted(word),
          InstructionKind.UNKNOWN,
          OptionalLong.empty());
    }
  }

  private DecodedInstruction classify(MemorySegment bytes, long address, String text) {
    library.call(
        Call.CLASSIFY_INSTRUCTION,
        id,
        address,
        library.inOut(0, bytes.byteSize()),
        bytes.address(),
        library.out(1),
        0,
        library.out(2));
    int kind = (int) library.result(1);
    long information = library.result(2);
    boolean direct =
        kind == Abi.INSTRUCTION_KIND_DIRECT_BRANCH
            || kind == Abi.INSTRUCTION_KIND_DIRECT_BRANCH_CONDITIONAL
            || kind == Abi.INSTRUCTION_KIND_DIRECT_CALL_REGISTER_PAIR;
    OptionalLong target =
        direct
            ? OptionalLong.of(Native.at(information, Long.BYTES).get(JAVA_LONG, 0))
            : OptionalLong.empty();
    Native.call(Native.FREE, information);
    return new DecodedInstruction(
        address, (int) bytes.byteSize(), text, kindOf(kind, text), target);
  }

  private static InstructionKind kindOf(int kind, String text) {
    return switch (kind) {
      case Abi.INSTRUCTION_KIND_UNKNOWN -> InstructionKind.UNKNOWN;
      case Abi.INSTRUCTION_KIND_DIRECT_BRANCH, Abi.INSTRUCTION_KIND_DIRECT_BRANCH_CONDITIONAL ->
          InstructionKind.BRANCH;
      case Abi.INSTRUCTION_KIND_INDIRECT_BRANCH_REGISTER_PAIR,
          Abi.INSTRUCTION_KIND_INDIRECT_BRANCH_CONDITIONAL_REGISTER_PAIR ->
          InstructionKind.INDIRECT_JUMP;
      case Abi.INSTRUCTION_KIND_DIRECT_CALL_REGISTER_PAIR,
          Abi.INSTRUCTION_KIND_INDIRECT_CALL_REGISTER_PAIRS ->
          InstructionKind.CALL;
      case Abi.INSTRUCTION_KIND_TERMINATE -> InstructionKind.END;
      case Abi.INSTRUCTION_KIND_TRAP -> InstructionKind.TRAP;
      case Abi.INSTRUCTION_KIND_BARRIER -> InstructionKind.BARRIER;
      default ->
          ALL_LANES_ON.matcher(text).matches()
              ? InstructionKind.ALL_LANES_ON
              : InstructionKind.SEQUENTIAL;
    };
  }
}
