package org.lanescope.codeobject.frames;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.binary.ByteReader;
import org.lanescope.codeobject.binary.FormatException;
import org.lanescope.codeobject.frames.UnwindRow.FrameAddress;
import org.lanescope.codeobject.frames.UnwindRow.Relative;
import org.lanescope.codeobject.location.DwarfRegisters;
import org.lanescope.codeobject.location.Expression;
import org.lanescope.codeobject.location.Space;
import org.lanescope.core.Register;

/** Runs the {@code DW_CFA_*} instructions of one function up to an address. */
final class FrameProgram {
  private static final int MAX_REMEMBERED = 64;
  private static final int OPERAND_MASK = 0x3f;

  private final long codeFactor;
  private final long dataFactor;
  private final Deque<State> remembered = new ArrayDeque<>();
  private Map<Register, Rule> initialRules = Map.of();
  private Map<Register, Rule> rules = new HashMap<>();
  private @Nullable FrameAddress frameAddress;
  private long offset;

  private record State(@Nullable FrameAddress frameAddress, Map<Register, Rule> rules) {}

  FrameProgram(long codeFactor, long dataFactor) {
    this.codeFactor = codeFactor;
    this.dataFactor = dataFactor;
  }

  /** The row at an offset into the function, unless it has no frame address. */
  Optional<UnwindRow> run(ByteReader common, ByteReader own, long wanted) {
    while (common.hasRemaining()) {
      execute(common.u8(), common);
    }
    initialRules = Map.copyOf(rules);
    while (own.hasRemaining() && offset <= wanted) {
      execute(own.u8(), own);
    }
    return Optional.ofNullable(frameAddress).map(found -> new UnwindRow(found, Map.copyOf(rules)));
  }

  private void execute(int code, ByteReader in) {
    switch (code >> 6) {
      case 1 -> offset += (code & OPERAND_MASK) * codeFactor; // advance_loc
      case 2 -> set(code & OPERAND_MASK, new Rule.Saved(in.uleb128() * dataFactor)); // offset
      case 3 -> restore(code & OPERAND_MASK);
      default -> executeExtended(code, in);
    }
  }

  private void executeExtended(int code, ByteReader in) {
    switch (code) {
      case 0x00 -> {} // nop
      case 0x02, 0x03, 0x04 -> offset += in.unsigned(1 << (code - 0x02)) * codeFactor;
      case 0x05 -> set(in.uleb128(), new Rule.Saved(in.uleb128() * dataFactor));
      case 0x06 -> restore(in.uleb128());
      case 0x07 -> set(in.uleb128(), new Rule.Lost());
      case 0x08 -> set(in.uleb128(), new Rule.Unchanged());
      case 0x09 -> set(in.uleb128(), new Rule.Copied(register(in)));
      case 0x0a -> remember();
      case 0x0b -> recall();
      case 0x10 -> set(in.uleb128(), new Rule.Computed(expression(in)));
      case 0x11 -> set(in.uleb128(), new Rule.Saved(in.sleb128() * dataFactor));
      default -> frameAddress = defineFrameAddress(code, in);
    }
  }

  private FrameAddress defineFrameAddress(int code, ByteReader in) {
    return switch (code) {
      case 0x0c -> new Relative(register(in), in.uleb128(), Space.GLOBAL);
      case 0x0d -> new Relative(register(in), relative().offset(), relative().space());
      case 0x0e -> new Relative(relative().base(), in.uleb128(), relative().space());
      case 0x0f -> new UnwindRow.Computed(expression(in));
      case 0x12 -> new Relative(register(in), in.sleb128() * dataFactor, Space.GLOBAL);
      case 0x13 -> new Relative(relative().base(), in.sleb128() * dataFactor, relative().space());
      case 0x30 -> new Relative(register(in), in.uleb128(), space(in)); // LLVM_def_aspace_cfa
      case 0x31 -> new Relative(register(in), in.sleb128() * dataFactor, space(in));
      default -> throw new FormatException("it has the unknown instruction " + code);
    };
  }

  private Relative relative() {
    if (frameAddress instanceof Relative relative) {
      return relative;
    }
    throw new FormatException("it changes a part of a rule that has no such part");
  }

  private void set(long number, Rule rule) {
    DwarfRegisters.numbered(number).ifPresent(register -> rules.put(register, rule));
  }

  private void restore(long number) {
    DwarfRegisters.numbered(number)
        .ifPresent(register -> rules.compute(register, (_, _) -> initialRules.get(register)));
  }

  private void remember() {
    if (remembered.size() == MAX_REMEMBERED) {
      throw new FormatException("it remembers more than the limit of " + MAX_REMEMBERED + " rows");
    }
    remembered.push(new State(frameAddress, new HashMap<>(rules)));
  }

  private void recall() {
    State state = remembered.poll();
    if (state == null) {
      throw new FormatException("it recalls a row that it did not remember");
    }
    frameAddress = state.frameAddress();
    rules = state.rules();
  }

  private static Expression expression(ByteReader in) {
    return Expression.ofRule(in.slice(in.uleb128()));
  }

  private static Register register(ByteReader in) {
    return DwarfRegisters.numbered(in.uleb128())
        .orElseThrow(() -> new FormatException("it names an unknown register"));
  }

  private static Space space(ByteReader in) {
    return Space.numbered(in.uleb128())
        .orElseThrow(() -> new FormatException("it names an unknown address space"));
  }
}
