package org.lanescope.isa;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * An instruction while it is decoded. Beside what goes into the {@link Instruction}, it keeps what
 * only the {@link Printer} needs: which operands are written, in which order, and from which code.
 */
final class Draft {
  /** For an operand that is no source of the ALU, and so has no modifiers. */
  static final int NO_SOURCE = -1;

  /** The bit that the destination has in {@link Modifier#OP_SEL}. */
  static final int DESTINATION = 3;

  /**
   * An operand of the assembly text.
   *
   * @param code its encoding, which tells a literal from an inline constant
   * @param source the bit that it has in the modifiers NEG, ABS, SEXT and OP_SEL
   */
  record Written(Operand operand, Slot slot, int code, int source) {}

  final InstructionSet set;
  final Format format;
  final Opcode opcode;
  final ValueType maskType;
  final List<Operand> destinations = new ArrayList<>();
  final List<Operand> sources = new ArrayList<>();
  final List<Written> written = new ArrayList<>();

  final List<Draft> halves = new ArrayList<>();

  private final long words;
  private final int word2;
  private final Map<Modifier, Integer> modifiers = new EnumMap<>(Modifier.class);
  private String suffix = "";
  private boolean extended;

  Draft(InstructionSet set, Format format, Opcode opcode, int waveSize, long words, int word2) {
    this.set = set;
    this.format = format;
    this.opcode = opcode;
    this.maskType = waveSize == Integer.SIZE ? ValueType.B32 : ValueType.B64;
    this.words = words;
    this.word2 = word2;
  }

  /** Adds an operation that shares these words. */
  Draft addHalf(Opcode half) {
    Draft draft = new Draft(set, format, half, maskType.bits(), words, word2);
    halves.add(draft);
    return draft;
  }

  boolean isWave64() {
    return maskType == ValueType.B64;
  }

  ValueType typeOf(Slot slot) {
    return isWave64() ? slot.typeInWave64() : slot.type();
  }

  /** Whether a VGPR that holds this type is named with its half, as in {@code v1.h}. */
  boolean namesHalves(ValueType type) {
    return type.bits() == Short.SIZE
        && set.has(Feature.TRUE16)
        && format.encoding() != Encoding.VOP3P;
  }

  /** Whether an atomic operation returns the old value. */
  boolean asksForResult() {
    return has(Modifier.GLC) || has(Modifier.SC0) || (get(Modifier.TH) & 1) != 0;
  }

  int field(Field field) {
    return format.read(field, words, word2);
  }

  int signedField(Field field) {
    return format.readSigned(field, words, word2);
  }

  int bits(int high, int low) {
    return Bits.of(high, low).unsigned(words);
  }

  int bit(int position) {
    return bits(position, position);
  }

  /** Takes the dword after the format's own into the instruction: a literal, SDWA or DPP. */
  int extension() {
    extended = true;
    return format.size(words) == Integer.BYTES ? (int) (words >>> Integer.SIZE) : word2;
  }

  void readFormatModifiers() {
    for (Map.Entry<Modifier, Bits> entry : format.modifiers().entrySet()) {
      set(entry.getKey(), entry.getValue().unsigned(words));
    }
  }

  void set(Modifier modifier, int value) {
    if (value == 0) {
      modifiers.remove(modifier);
    } else {
      modifiers.put(modifier, value);
    }
  }

  int get(Modifier modifier) {
    return modifiers.getOrDefault(modifier, 0);
  }

  boolean has(Modifier modifier) {
    return modifiers.containsKey(modifier);
  }

  boolean hasModifiers() {
    return !modifiers.isEmpty();
  }

  void setSuffix(String suffix) {
    this.suffix = suffix;
  }

  /** Adds a register, or an absent one, to the text, and returns it. */
  Operand write(Operand operand) {
    return write(operand, new Slot(Slot.Role.VALUE, operand.type()), 0, NO_SOURCE);
  }

  Operand write(Operand operand, Slot slot, int code, int source) {
    written.add(new Written(operand, slot, code, source));
    return operand;
  }

  String mnemonic() {
    return opcode.mnemonic().concat(suffix);
  }

  Instruction toInstruction() {
    if (halves.isEmpty()) {
      return single(format.encoding());
    }
    Instruction x = halves.getFirst().single(Encoding.VOP2);
    Instruction y = halves.getLast().single(Encoding.VOP2);
    return new Instruction(
        Math.max(x.size(), y.size()),
        Encoding.VOPD,
        x.mnemonic(),
        "v_dual",
        List.of(x.destination(0), y.destination(0)),
        Stream.concat(x.sources().stream(), y.sources().stream()).toList(),
        Map.of(),
        List.of(x, y));
  }

  private Instruction single(Encoding encoding) {
    return new Instruction(
        format.size(words) + (extended ? Integer.BYTES : 0),
        encoding,
        mnemonic(),
        opcode.operation(),
        List.copyOf(destinations),
        List.copyOf(sources),
        modifiers.isEmpty() ? Map.of() : Collections.unmodifiableMap(modifiers));
  }
}
