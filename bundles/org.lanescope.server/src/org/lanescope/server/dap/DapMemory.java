package org.lanescope.server.dap;

import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.eclipse.lsp4j.debug.DisassembleArguments;
import org.eclipse.lsp4j.debug.DisassembleResponse;
import org.eclipse.lsp4j.debug.DisassembledInstruction;
import org.eclipse.lsp4j.debug.DisassembledInstructionPresentationHint;
import org.eclipse.lsp4j.debug.ReadMemoryArguments;
import org.eclipse.lsp4j.debug.ReadMemoryResponse;
import org.eclipse.lsp4j.debug.Source;
import org.eclipse.lsp4j.debug.WriteMemoryArguments;
import org.eclipse.lsp4j.debug.WriteMemoryResponse;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.Disassembler;
import org.lanescope.core.Focus;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.ListedInstruction;
import org.lanescope.core.WaveLane;
import org.lanescope.debugger.Debugger;
import org.lanescope.debugger.code.LoadedCode;

/** Reads, writes and disassembles memory. A reference is an address such as {@code local#0x40}. */
final class DapMemory {
  private static final Pattern REFERENCE =
      Pattern.compile("(?:(\\w+)#)?(?:0[xX](\\p{XDigit}{1,16})|(\\d{1,18}))");
  private static final int MAX_INSTRUCTIONS = 20_000;
  private static final int WORD = 4;

  private final Debugger debugger;
  private final DapFrames frames;
  private final Function<String, Source> sources;

  DapMemory(Debugger debugger, DapFrames frames, Function<String, Source> sources) {
    this.debugger = debugger;
    this.frames = frames;
    this.sources = sources;
  }

  static Address parse(String reference, @Nullable Integer offset) {
    Matcher parts = REFERENCE.matcher(reference);
    Optional<AddressSpace> space =
        parts.matches()
            ? AddressSpace.labelled(Objects.requireNonNullElse(parts.group(1), "global"))
            : Optional.empty();
    if (space.isEmpty()) {
      throw new LanescopeException(
          "\"" + reference + "\" is no address. Write one as 0x7f0000001000 or local#0x40.");
    }
    long number =
        parts.group(2) != null
            ? Long.parseUnsignedLong(parts.group(2), 16)
            : Long.parseLong(parts.group(3));
    return new Address(space.get(), number).plus(Objects.requireNonNullElse(offset, 0));
  }

  ReadMemoryResponse read(ReadMemoryArguments arguments) {
    Address start = parse(arguments.getMemoryReference(), arguments.getOffset());
    byte[] bytes = debugger.inspector().readMemory(scope(), start, arguments.getCount()).bytes();
    ReadMemoryResponse response = new ReadMemoryResponse();
    response.setAddress(hex(start.offset()));
    response.setData(Base64.getEncoder().encodeToString(bytes));
    response.setUnreadableBytes(arguments.getCount() - bytes.length);
    return response;
  }

  WriteMemoryResponse write(WriteMemoryArguments arguments) {
    byte[] bytes = Base64.getDecoder().decode(arguments.getData());
    debugger
        .execution()
        .writeMemory(scope(), parse(arguments.getMemoryReference(), arguments.getOffset()), bytes);
    WriteMemoryResponse response = new WriteMemoryResponse();
    response.setBytesWritten(bytes.length);
    return response;
  }

  /** DAP wants exactly the count that it asked for, so what lies outside the code is filled in. */
  DisassembleResponse disassemble(DisassembleArguments arguments) {
    long anchor = parse(arguments.getMemoryReference(), arguments.getOffset()).offset();
    int first = Objects.requireNonNullElse(arguments.getInstructionOffset(), 0);
    int count = arguments.getInstructionCount();
    long reach = Math.abs((long) first) + count;
    if (count < 0 || reach > MAX_INSTRUCTIONS) {
      throw new LanescopeException(
          "At most "
              + MAX_INSTRUCTIONS
              + " instructions around an address can be disassembled at once.");
    }
    LoadedCode code = debugger.inspector().code();
    long span = reach * Disassembler.MAX_INSTRUCTION_BYTES;
    List<ListedInstruction> before =
        code.disassemble(Math.max(0, anchor - span), anchor).reversed();
    List<ListedInstruction> after = code.disassemble(anchor, anchor + span);
    DisassembleResponse response = new DisassembleResponse();
    response.setInstructions(
        IntStream.range(first, first + count)
            .mapToObj(
                index ->
                    index < 0
                        ? nth(before, -index - 1, anchor, -WORD)
                        : nth(after, index, anchor - WORD, WORD))
            .toArray(DisassembledInstruction[]::new));
    return response;
  }

  private DisassembledInstruction nth(
      List<ListedInstruction> outward, int index, long origin, int stride) {
    DisassembledInstruction answer = new DisassembledInstruction();
    if (index >= outward.size()) {
      long edge = outward.isEmpty() ? origin : outward.getLast().address();
      answer.setAddress(hex(edge + (long) stride * (index - outward.size() + 1)));
      answer.setInstruction("(no code)");
      answer.setPresentationHint(DisassembledInstructionPresentationHint.INVALID);
      return answer;
    }
    ListedInstruction instruction = outward.get(index);
    answer.setAddress(hex(instruction.address()));
    answer.setInstruction(instruction.text());
    answer.setInstructionBytes(HexFormat.ofDelimiter(" ").formatHex(instruction.bytes()));
    answer.setSymbol(instruction.function());
    if (instruction.line() != null) {
      answer.setLocation(sources.apply(instruction.line().file()));
      answer.setLine(instruction.line().line());
    }
    return answer;
  }

  private @Nullable WaveLane scope() {
    Focus focus = frames.focus();
    return focus == null ? null : focus.waveLane();
  }

  private static String hex(long address) {
    return Address.global(address).toString();
  }
}
