package org.lanescope.debugger.triage;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.lanescope.core.Register;
import org.lanescope.debugger.code.InstructionText;
import org.lanescope.debugger.code.RegisterRange;

/**
 * How a memory instruction makes a lane's address: the sum of a base, offsets and a constant.
 *
 * @param base two registers, or the first two of a buffer's descriptor
 * @param offsets registers that are added as unsigned 32-bit numbers
 */
record AddressFormula(
    RegisterRange base, boolean descriptor, List<Register> offsets, long constant) {
  private static final long DESCRIPTOR_BASE = (1L << 48) - 1;

  /** Empty for scratch, for indexed buffers, and for text that is not understood. */
  static Optional<AddressFormula> of(InstructionText text) {
    String name = text.mnemonic();
    int address = text.hasResult() ? 1 : 0;
    if (name.startsWith("flat_")) {
      return sum(text.operand(address), false, List.of(), text.offset());
    }
    if (name.startsWith("global_") && !name.contains("addtid")) {
      String scalarBase = text.operand(text.operands().size() - 1);
      return scalarBase.equals("off")
          ? sum(text.operand(address), false, List.of(), text.offset())
          : sum(scalarBase, false, List.of(text.operand(address)), text.offset());
    }
    if (name.startsWith("s_")) {
      return sum(
          text.operand(1), name.startsWith("s_buffer"), List.of(text.operand(2)), text.offset());
    }
    if (name.startsWith("buffer_") && !text.modifiers().contains("idxen")) {
      return sum(text.operand(2), true, List.of(text.operand(1), text.operand(3)), text.offset());
    }
    return Optional.empty();
  }

  private static Optional<AddressFormula> sum(
      String base, boolean descriptor, List<String> terms, long offset) {
    List<Register> offsets = new ArrayList<>();
    long constant = offset;
    for (String term : terms) {
      Optional<RegisterRange> register = RegisterRange.parse(term);
      OptionalLong number =
          term.equals("off") || term.equals("null")
              ? OptionalLong.of(0)
              : InstructionText.number(term);
      if (register.isEmpty() && number.isEmpty()) {
        return Optional.empty();
      }
      register.ifPresent(range -> offsets.add(range.first()));
      constant += number.orElse(0);
    }
    long total = constant;
    return RegisterRange.parse(base)
        .filter(range -> range.count() >= 2)
        .map(
            range ->
                new AddressFormula(
                    new RegisterRange(range.first(), 2), descriptor, List.copyOf(offsets), total));
  }

  List<Register> inputs() {
    return Stream.concat(base.registers(), offsets.stream()).toList();
  }

  /**
   * The address, given each input's value in one lane; empty for a buffer whose lanes are
   * interleaved.
   */
  OptionalLong address(ToLongFunction<Register> value) {
    long start = value.applyAsLong(base.get(1)) << Integer.SIZE | value.applyAsLong(base.get(0));
    // A stride or a swizzle, as the stack has, puts lanes elsewhere than this sum says.
    if (descriptor && (start & ~DESCRIPTOR_BASE) != 0) {
      return OptionalLong.empty();
    }
    return OptionalLong.of(start + offsets.stream().mapToLong(value).sum() + constant);
  }
}
