package org.lanescope.codeobject.location;

import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.lanescope.codeobject.binary.ByteReader;
import org.lanescope.codeobject.binary.FormatException;
import org.lanescope.codeobject.location.Operation.Plain;
import org.lanescope.core.Bytes;
import org.lanescope.core.Register;

/** Decodes the {@code DW_OP_*} codes, with AMD's in both of their encodings. */
final class OperationReader {
  static final int MAX_OPERATIONS = 10_000;

  private static final int LITERAL_0 = 0x30;
  private static final int REGISTER_0 = 0x50;
  private static final int BASE_REGISTER_0 = 0x70;
  private static final int SHORT_FORMS = 32;
  private static final int LLVM_USER = 0xe9;

  /** Older releases gave each extension a code of its own, in the same order but for a gap. */
  private static final int FIRST_OLD_EXTENSION = 0xe1;

  private static final int LAST_OLD_EXTENSION = 0xec;

  private final ByteReader in;
  private final Expression.Tables tables;
  private final List<Operation> operations = new ArrayList<>();
  private final Map<Long, Integer> indexByOffset = new HashMap<>();
  private final Map<Integer, Long> jumpOffsets = new HashMap<>();
  private boolean usesExtensions;

  OperationReader(ByteReader in, Expression.Tables tables) {
    this.in = in;
    this.tables = tables;
  }

  List<Operation> readAll() {
    while (in.hasRemaining()) {
      if (operations.size() >= MAX_OPERATIONS) {
        throw new FormatException("it has more than the limit of " + MAX_OPERATIONS + " steps");
      }
      indexByOffset.put(in.position(), operations.size());
      read(in.u8());
    }
    indexByOffset.put(in.position(), operations.size());
    jumpOffsets.forEach(this::aim);
    return operations;
  }

  boolean usesExtensions() {
    return usesExtensions;
  }

  private void aim(int jump, long offset) {
    Integer target = indexByOffset.get(offset);
    if (target == null) {
      throw new FormatException("it jumps to where no operation starts");
    }
    boolean conditional = ((Operation.Jump) operations.get(jump)).conditional();
    operations.set(jump, new Operation.Jump(target, conditional));
  }

  private void read(int code) {
    if (code == LLVM_USER) {
      readExtension(in.uleb128());
    } else if (code >= FIRST_OLD_EXTENSION && code <= LAST_OLD_EXTENSION) {
      readExtension(code - FIRST_OLD_EXTENSION + (code < LLVM_USER ? 2 : 1));
    } else if (code == 0x23) { // plus_uconst
      add(constant(in.uleb128()), new Operation.Compute(Arithmetic.PLUS));
    } else if (code == 0x95) { // xderef_size
      add(Plain.SWAP, Plain.FORM_ADDRESS, new Operation.Load(in.u8(), NumberType.GENERIC));
    } else if (code >= LITERAL_0 && code < REGISTER_0) {
      add(constant(code - LITERAL_0));
    } else if (code >= REGISTER_0 && code < BASE_REGISTER_0) {
      add(new Operation.RegisterLocation(register(code - REGISTER_0)));
    } else if (code >= BASE_REGISTER_0 && code < BASE_REGISTER_0 + SHORT_FORMS) {
      add(baseRegister(code - BASE_REGISTER_0));
    } else {
      add(standard(code));
    }
  }

  private Operation standard(int code) {
    return switch (code) {
      case 0x03 -> new Operation.FileAddress(in.u64()); // addr
      case 0x06 -> new Operation.Load(Long.BYTES, NumberType.GENERIC); // deref
      case 0x08, 0x0a, 0x0c, 0x0e -> constant(in.unsigned(1 << (code - 0x08) / 2)); // constNu
      case 0x09 -> constant((byte) in.u8()); // const1s
      case 0x0b -> constant((short) in.u16()); // const2s
      case 0x0d -> constant(in.i32()); // const4s
      case 0x0f -> constant(in.u64()); // const8s
      case 0x10 -> constant(in.uleb128()); // constu
      case 0x11 -> constant(in.sleb128()); // consts
      case 0x12 -> new Operation.Pick(0); // dup
      case 0x13 -> Plain.DROP;
      case 0x14 -> new Operation.Pick(1); // over
      case 0x15 -> new Operation.Pick(in.u8());
      case 0x16 -> Plain.SWAP;
      case 0x17 -> Plain.ROTATE;
      case 0x18 -> Plain.SPACE_LOAD; // xderef
      case 0x28, 0x2f -> jump(code == 0x28); // bra, skip
      case 0x90 -> new Operation.RegisterLocation(register(in.uleb128())); // regx
      case 0x91 -> new Operation.FrameOffset(in.sleb128()); // fbreg
      case 0x92 -> baseRegister(in.uleb128()); // bregx
      case 0x93 -> new Operation.Piece(in.uleb128() * Byte.SIZE, 0);
      case 0x94 -> new Operation.Load(in.u8(), NumberType.GENERIC); // deref_size
      case 0x96 -> Plain.NOP;
      case 0x9c -> Plain.FRAME_ADDRESS; // call_frame_cfa
      case 0x9d -> new Operation.Piece(in.uleb128(), in.uleb128()); // bit_piece
      case 0x9e -> Operation.Fixed.value(bytes(in.uleb128())); // implicit_value
      case 0x9f -> Plain.STACK_VALUE;
      case 0xa0, 0xa3, 0xf2, 0xf3 -> giveUp("optimised out"); // implicit_pointer, entry_value
      case 0xa1, 0xfb -> new Operation.FileAddress(tables.addressAt(in.uleb128())); // addrx
      case 0xa2 -> constant(tables.addressAt(in.uleb128())); // constx
      case 0xa4 -> typedConstant(type()); // const_type
      case 0xa5 -> new Operation.RegisterValue(register(in.uleb128()), 0, type()); // regval_type
      case 0xa6 -> new Operation.Load(in.u8(), type()); // deref_type
      case 0xa8, 0xa9 -> new Operation.Convert(type(), code == 0xa8); // convert, reinterpret
      default ->
          arithmetic(code)
              .<Operation>map(Operation.Compute::new)
              .orElseGet(
                  () -> giveUp("its location uses the unknown operation 0x%x".formatted(code)));
    };
  }

  private static Optional<Arithmetic> arithmetic(int code) {
    return Optional.ofNullable(
        switch (code) {
          case 0x19 -> Arithmetic.ABS;
          case 0x1a -> Arithmetic.AND;
          case 0x1b -> Arithmetic.DIVIDE;
          case 0x1c -> Arithmetic.MINUS;
          case 0x1d -> Arithmetic.MODULO;
          case 0x1e -> Arithmetic.MULTIPLY;
          case 0x1f -> Arithmetic.NEGATE;
          case 0x20 -> Arithmetic.NOT;
          case 0x21 -> Arithmetic.OR;
          case 0x22 -> Arithmetic.PLUS;
          case 0x24 -> Arithmetic.SHIFT_LEFT;
          case 0x25 -> Arithmetic.SHIFT_RIGHT;
          case 0x26 -> Arithmetic.SHIFT_RIGHT_SIGNED;
          case 0x27 -> Arithmetic.XOR;
          case 0x29 -> Arithmetic.EQUAL;
          case 0x2a -> Arithmetic.GREATER_OR_EQUAL;
          case 0x2b -> Arithmetic.GREATER;
          case 0x2c -> Arithmetic.LESS_OR_EQUAL;
          case 0x2d -> Arithmetic.LESS;
          case 0x2e -> Arithmetic.NOT_EQUAL;
          default -> null;
        });
  }

  private void readExtension(long code) {
    usesExtensions = true;
    switch (Math.clamp(code, 0, Byte.MAX_VALUE)) {
      case 1 -> add(Plain.NOP);
      case 2 -> add(Plain.FORM_ADDRESS);
      case 3 -> add(Plain.PUSH_LANE);
      case 4 -> add(Plain.OFFSET);
      case 5 -> add(constant(in.uleb128()), Plain.OFFSET);
      case 6 -> add(Plain.BIT_OFFSET);
      case 7 -> add(new Operation.EntryRegister(register(in.uleb128())));
      case 8 -> add(new Operation.Fixed(Location.OPTIMISED_OUT));
      case 9 -> add(baseRegister(in.uleb128()), Plain.SWAP, Plain.FORM_ADDRESS);
      case 10 -> add(Plain.PIECE_END);
      case 11 -> add(new Operation.Extend(in.uleb128(), in.uleb128()));
      case 12 -> add(new Operation.Select(in.uleb128(), in.uleb128()));
      default -> add(giveUp("its location uses the unknown LLVM operation " + code));
    }
  }

  private void add(Operation... more) {
    operations.addAll(List.of(more));
  }

  /** The length of its operands is not known, so nothing after it can be decoded. */
  private Operation giveUp(String reason) {
    in.skip(in.remaining());
    return new Operation.Unsupported(reason);
  }

  private Operation jump(boolean conditional) {
    short distance = (short) in.u16();
    jumpOffsets.put(operations.size(), in.position() + distance);
    return new Operation.Jump(0, conditional);
  }

  private Operation baseRegister(long number) {
    return new Operation.RegisterValue(register(number), in.sleb128(), NumberType.GENERIC);
  }

  private Operation typedConstant(NumberType type) {
    return new Operation.Constant(bytes(in.u8()).unsigned().known().orElseThrow(), type);
  }

  private Bytes bytes(long length) {
    return Bytes.of(in.slice(length).toArray(ValueLayout.JAVA_BYTE));
  }

  private NumberType type() {
    long offset = in.uleb128();
    return offset == 0 ? NumberType.GENERIC : tables.baseType(offset);
  }

  private static Operation constant(long value) {
    return new Operation.Constant(value, NumberType.GENERIC);
  }

  private static Register register(long number) {
    return DwarfRegisters.numbered(number)
        .orElseThrow(() -> new FormatException("it names the unknown register " + number));
  }
}
