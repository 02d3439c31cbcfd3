package org.lanescope.isa;

import java.util.Collections;
import java.util.List;
import org.lanescope.isa.Slot.Role;

/** Decodes the operands of DS, FLAT, GLOBAL, SCRATCH and MUBUF. */
final class MemoryFormats {
  private static final Operand OFF = new Operand.Off();

  /** The saddr of a scratch access with neither address part, where that is not "no saddr". */
  private static final int NO_ADDRESS_AT_ALL = 127;

  private MemoryFormats() {}

  static void decodeDs(Draft draft) {
    Opcode opcode = draft.opcode;
    draft.readFormatModifiers();
    boolean global = draft.has(Modifier.GDS) || draft.field(Field.WAVE_SYNC) != 0;
    IllegalEncoding.unless(
        draft.field(Field.WAVE_SYNC) == 0 || !draft.set.has(Feature.LONG_MEMORY));
    IllegalEncoding.unless(!opcode.is(global ? Trait.NO_GDS : Trait.GDS_ONLY));
    if (opcode.is(Trait.GDS_ONLY)) {
      draft.set(Modifier.GDS, 1);
    }

    for (Slot slot : opcode.destinations()) {
      draft.destinations.add(draft.write(data(draft, Field.DST, slot.type())));
    }
    int dataCount = 0;
    for (Slot slot : opcode.sources()) {
      Operand operand =
          slot.role() == Role.ADDRESS
              ? dsAddress(draft)
              : data(draft, dataCount++ == 0 ? Field.DATA0 : Field.DATA1, slot.type());
      draft.sources.add(draft.write(operand));
    }
    if (opcode.is(Trait.SWAPPED)) {
      Collections.swap(draft.sources, 1, 2);
    }
    requireUnusedDsFieldsClear(draft, dataCount);
    int offset = draft.field(Field.IMMEDIATE);
    if (opcode.is(Trait.TWO_OFFSETS)) {
      draft.set(Modifier.OFFSET0, offset & 0xff);
      draft.set(Modifier.OFFSET1, offset >>> Byte.SIZE);
    } else {
      draft.set(Modifier.OFFSET, offset);
    }
  }

  /** Global wave sync operations have their data in the address field. */
  private static Operand dsAddress(Draft draft) {
    return draft.opcode.is(Trait.GDS_ONLY)
        ? data(draft, Field.ADDRESS, ValueType.B32)
        : address(draft, ValueType.B32);
  }

  private static void requireUnusedDsFieldsClear(Draft draft, int dataCount) {
    IllegalEncoding.unless(!draft.destinations.isEmpty() || draft.field(Field.DST) == 0);
    IllegalEncoding.unless(draft.sources.size() > dataCount || draft.field(Field.ADDRESS) == 0);
    IllegalEncoding.unless(dataCount > 0 || draft.field(Field.DATA0) == 0);
    IllegalEncoding.unless(dataCount > 1 || draft.field(Field.DATA1) == 0);
    IllegalEncoding.unless(draft.opcode.hasOperands() || draft.field(Field.ACC) == 0);
    boolean takesOffset = draft.opcode.hasOperands() || draft.opcode.is(Trait.GDS_ONLY);
    IllegalEncoding.unless(takesOffset || draft.field(Field.IMMEDIATE) == 0);
  }

  static void decodeFlat(Draft draft) {
    Opcode opcode = draft.opcode;
    boolean flat = draft.format.encoding() == Encoding.FLAT;
    draft.readFormatModifiers();
    IllegalEncoding.unless(draft.field(Field.ZERO) == 0);
    IllegalEncoding.unless(!draft.has(Modifier.LDS) || (opcode.is(Trait.LDS) && !flat));
    if (opcode.is(Trait.SCOPED)) {
      IllegalEncoding.unless(flatBase(draft) == OFF);
      return;
    }
    if (opcode.is(Trait.LDS_ONLY)) {
      draft.set(Modifier.LDS, 1);
    }
    requireLegalCacheBits(draft);
    if (returnsData(draft)) {
      ValueType type = draft.typeOf(opcode.destinations().getFirst());
      draft.destinations.add(draft.write(data(draft, Field.DST, type)));
    }
    Operand base = flatBase(draft);
    draft.sources.add(opcode.is(Trait.NO_ADDRESS) ? OFF : draft.write(flatAddress(draft, base)));
    draft.sources.add(base);
    for (Slot slot : opcode.sources()) {
      draft.sources.add(draft.write(data(draft, Field.DATA0, slot.type())));
    }
    if (!flat) {
      draft.write(base);
    }
    draft.set(Modifier.OFFSET, offset(draft, !flat));
  }

  private static int offset(Draft draft, boolean alwaysSigned) {
    return alwaysSigned || draft.set.has(Feature.LONG_MEMORY)
        ? draft.signedField(Field.IMMEDIATE)
        : draft.field(Field.IMMEDIATE);
  }

  private static Operand flatBase(Draft draft) {
    int code = draft.field(Field.BASE);
    int none = draft.set.number("no_saddr");
    return switch (draft.format.encoding()) {
      case GLOBAL -> code == none ? OFF : OperandCodes.scalar(draft, code, ValueType.B64);
      case SCRATCH ->
          code == none || (code == NO_ADDRESS_AT_ALL && !draft.format.has(Field.HAS_ADDRESS))
              ? OFF
              : OperandCodes.scalar(draft, code, ValueType.B32);
      default -> {
        IllegalEncoding.unless(code == (none == NO_ADDRESS_AT_ALL ? 0 : none));
        yield OFF;
      }
    };
  }

  private static Operand flatAddress(Draft draft, Operand base) {
    if (draft.format.encoding() == Encoding.SCRATCH) {
      boolean present =
          draft.format.has(Field.HAS_ADDRESS)
              ? draft.field(Field.HAS_ADDRESS) != 0
              : draft.field(Field.BASE) == draft.set.number("no_saddr");
      return present ? address(draft, ValueType.B32) : OFF;
    }
    return address(draft, base == OFF ? ValueType.B64 : ValueType.B32);
  }

  static void decodeBuffer(Draft draft) {
    Opcode opcode = draft.opcode;
    draft.readFormatModifiers();
    boolean ldsOnly = opcode.is(Trait.LDS_ONLY);
    IllegalEncoding.unless(draft.has(Modifier.LDS) ? ldsOnly || opcode.is(Trait.LDS) : !ldsOnly);
    boolean addressed = draft.has(Modifier.OFFEN) || draft.has(Modifier.IDXEN);
    IllegalEncoding.unless(opcode.hasOperands() || (!addressed && draft.field(Field.ACC) == 0));
    if (!opcode.hasOperands() && !ldsOnly) {
      cacheOperation(draft);
      return;
    }
    requireLegalCacheBits(draft);
    boolean atomicOrLds = opcode.is(Trait.ATOMIC) || draft.has(Modifier.LDS);
    IllegalEncoding.unless(!draft.has(Modifier.TFE) || !atomicOrLds);
    IllegalEncoding.unless(
        !draft.has(Modifier.DLC) || !opcode.is(Trait.ATOMIC) || draft.set.has(Feature.TRUE16));
    if (!draft.has(Modifier.LDS)) {
      List<Slot> widest = opcode.sources().isEmpty() ? opcode.destinations() : opcode.sources();
      draft.write(bufferData(draft, widest.getFirst()));
    }
    if (returnsData(draft)) {
      draft.destinations.add(bufferData(draft, opcode.destinations().getFirst()));
    }
    bufferAddress(draft);
    for (Slot slot : opcode.sources()) {
      draft.sources.add(bufferData(draft, slot));
    }
  }

  private static void cacheOperation(Draft draft) {
    draft.set(Modifier.SLC, 0);
    draft.set(Modifier.NT, 0);
    if (draft.opcode.is(Trait.IDLE_SCOPE)) {
      draft.set(Modifier.GLC, 0);
      draft.set(Modifier.SCC, 0);
    }
    for (Modifier modifier : draft.format.modifiers().keySet()) {
      boolean scope = modifier == Modifier.SC0 || modifier == Modifier.SC1;
      IllegalEncoding.unless(!draft.has(modifier) || (scope && draft.opcode.is(Trait.SCOPED)));
    }
  }

  private static void bufferAddress(Draft draft) {
    int parts = draft.get(Modifier.OFFEN) + draft.get(Modifier.IDXEN);
    Operand address = parts == 0 ? OFF : address(draft, parts == 1 ? ValueType.B32 : ValueType.B64);
    draft.sources.add(draft.opcode.is(Trait.LDS_ONLY) ? address : draft.write(address));
    draft.sources.add(
        draft.write(OperandCodes.scalar(draft, draft.field(Field.BASE) * 4, ValueType.B128)));
    int code = draft.field(Field.SOFFSET);
    IllegalEncoding.unless(code != OperandCodes.LITERAL);
    Operand offset = OperandCodes.source(draft, code, ValueType.B32);
    draft.sources.add(
        draft.write(offset, new Slot(Role.VALUE, ValueType.B32), code, Draft.NO_SOURCE));
    draft.set(Modifier.OFFSET, offset(draft, false));
    IllegalEncoding.unless(draft.get(Modifier.OFFSET) >= 0);
  }

  /** TFE adds a register for the status. */
  private static Operand bufferData(Draft draft, Slot slot) {
    ValueType type = slot.type();
    if (draft.has(Modifier.TFE)) {
      type =
          switch (type) {
            case B32 -> ValueType.B64;
            case B64 -> ValueType.B96;
            case B96 -> ValueType.B128;
            default -> ValueType.B160;
          };
    }
    return data(draft, Field.DATA0, type);
  }

  private static void requireLegalCacheBits(Draft draft) {
    IllegalEncoding.unless(!draft.has(Modifier.SCC) || !draft.opcode.is(Trait.NO_SCC));
    IllegalEncoding.unless(!draft.has(Modifier.LDS) || draft.field(Field.ACC) == 0);
  }

  private static boolean returnsData(Draft draft) {
    return !draft.opcode.destinations().isEmpty()
        && !draft.has(Modifier.LDS)
        && (!draft.opcode.is(Trait.ATOMIC) || draft.asksForResult());
  }

  private static Operand address(Draft draft, ValueType type) {
    return OperandCodes.vector(draft.field(Field.ADDRESS), type, false);
  }

  private static Operand data(Draft draft, Field field, ValueType type) {
    return OperandCodes.vector(draft.field(field), type, draft.field(Field.ACC) != 0);
  }
}
