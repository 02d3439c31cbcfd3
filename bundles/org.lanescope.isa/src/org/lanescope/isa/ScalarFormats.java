package org.lanescope.isa;

import java.util.List;
import org.lanescope.isa.Operand.Scalar;
import org.lanescope.isa.Slot.Role;

/** Decodes the operands of the scalar ALU, of program control and of scalar memory. */
final class ScalarFormats {
  /** On gfx12, a number in the place of a scalar access's data has five bits. */
  private static final int LARGEST_NUMBER = 31;

  private ScalarFormats() {}

  static void decodeAlu(Draft draft) {
    for (Slot slot : draft.opcode.destinations()) {
      draft.destinations.add(register(draft, draft.field(Field.DST), slot.type()));
    }
    List<Slot> slots = draft.opcode.sources();
    for (int i = 0; i < slots.size(); i++) {
      draft.sources.add(aluSource(draft, slots.get(i), i == 0 ? Field.SRC0 : Field.SRC1));
    }
    IllegalEncoding.unless(!slots.isEmpty() || draft.field(Field.IMMEDIATE) == 0);
  }

  private static Operand aluSource(Draft draft, Slot slot, Field field) {
    if (slot.role() == Role.TIED) {
      return draft.destinations.getFirst();
    }
    if (slot.role().isImmediate()) {
      return immediate(draft, slot, draft.format.has(field) ? field : Field.IMMEDIATE);
    }
    int code =
        slot.role() == Role.LITERAL
            ? OperandCodes.LITERAL
            : draft.field(draft.format.has(field) ? field : Field.DST);
    return draft.write(OperandCodes.source(draft, code, slot.type()), slot, code, Draft.NO_SOURCE);
  }

  private static Operand immediate(Draft draft, Slot slot, Field field) {
    boolean offset = slot.role() == Role.OFFSET;
    boolean signed = slot.role() == Role.SIMM || slot.role() == Role.BRANCH;
    int code = offset ? draft.signedField(field) : draft.field(field);
    Operand value = new Operand.Constant(signed ? draft.signedField(field) : code, ValueType.B32);
    boolean leftOut = slot.role() == Role.OPTIONAL && code == 0;
    return leftOut ? value : draft.write(value, slot, code, Draft.NO_SOURCE);
  }

  static void decodeMemory(Draft draft) {
    draft.readFormatModifiers();
    if (draft.opcode.is(Trait.PREFETCH)) {
      IllegalEncoding.unless(!draft.hasModifiers());
      decodePrefetch(draft);
      requireLegalImmediates(draft, LARGEST_NUMBER);
      return;
    }
    List<Slot> results = draft.opcode.destinations();
    List<Slot> slots = draft.opcode.sources();
    int dataCode = draft.field(Field.DATA0);
    Operand data = new Operand.Off();
    if (slots.size() > 1) {
      Slot slot = slots.get(1);
      data =
          slot.role().isImmediate()
              ? immediate(draft, slot, Field.DATA0)
              : register(draft, dataCode, slot.type());
    } else if (!results.isEmpty()) {
      data = register(draft, dataCode, results.getFirst().type());
    }
    boolean movesData = data instanceof Scalar && !slots.isEmpty();
    IllegalEncoding.unless(movesData || !draft.hasModifiers());
    if (!results.isEmpty() && (!draft.opcode.is(Trait.ATOMIC) || draft.asksForResult())) {
      draft.destinations.add(OperandCodes.scalar(draft, dataCode, results.getFirst().type()));
    }
    if (slots.isEmpty()) {
      IllegalEncoding.unless(draft.field(Field.HAS_IMMEDIATE) == 0);
      return;
    }
    draft.sources.add(register(draft, draft.field(Field.BASE) * 2, slots.getFirst().type()));
    draft.sources.add(offset(draft));
    if (slots.size() > 1) {
      draft.sources.add(data);
    }
    requireLegalImmediates(draft, movesData ? Scalar.COUNT : LARGEST_NUMBER);
  }

  private static void requireLegalImmediates(Draft draft, int largestData) {
    if (draft.set.has(Feature.LONG_MEMORY)) {
      boolean buffer = draft.sources.getFirst().type() == ValueType.B128;
      IllegalEncoding.unless(!buffer || draft.signedField(Field.IMMEDIATE) >= 0);
      IllegalEncoding.unless(draft.field(Field.DATA0) <= largestData);
    }
  }

  /** An optional base, then the offset, and the length as a register and a number. */
  private static void decodePrefetch(Draft draft) {
    List<Slot> slots = draft.opcode.sources();
    if (slots.size() > 1) {
      draft.sources.add(register(draft, draft.field(Field.BASE) * 2, slots.getFirst().type()));
    }
    draft.sources.add(immediate(draft, new Slot(Role.OFFSET, ValueType.B32), Field.IMMEDIATE));
    draft.sources.add(register(draft, draft.field(Field.SOFFSET), ValueType.B32));
    draft.sources.add(immediate(draft, slots.getLast(), Field.DATA0));
  }

  /** On gfx9 two bits say which parts an offset has; later, a null register says it. */
  private static Operand offset(Draft draft) {
    int register = draft.field(Field.SOFFSET);
    boolean hasRegister = OperandCodes.scalarIndex(draft.set, register) != Scalar.NULL;
    int offset = draft.signedField(Field.IMMEDIATE);
    if (draft.format.has(Field.HAS_IMMEDIATE)) {
      hasRegister = draft.field(Field.HAS_SOFFSET) != 0;
      if (draft.field(Field.HAS_IMMEDIATE) == 0) {
        return register(draft, hasRegister ? register : offset & (Scalar.COUNT - 1), ValueType.B32);
      }
    }
    draft.set(Modifier.OFFSET, offset);
    return hasRegister ? register(draft, register, ValueType.B32) : new Operand.Off();
  }

  private static Operand register(Draft draft, int code, ValueType type) {
    return draft.write(OperandCodes.scalar(draft, code, type));
  }
}
