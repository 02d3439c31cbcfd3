package org.lanescope.codeobject.dwarf;

import java.lang.foreign.MemorySegment;
import org.lanescope.codeobject.binary.ByteReader;
import org.lanescope.codeobject.binary.FormatException;

/** An attribute's value as it is stored. {@link Unit} follows the indexes and offsets. */
sealed interface FormValue {
  /** A number, a flag or an offset into a section that the attribute implies. */
  record Constant(long value) implements FormValue {}

  /** An address. */
  record Address(long value) implements FormValue {}

  /** An index into the unit's addresses. */
  record AddressIndex(long index) implements FormValue {}

  /** A string stored in place. */
  record Text(String value) implements FormValue {}

  /** An offset into {@code .debug_str}. */
  record StringOffset(long offset) implements FormValue {}

  /** An offset into {@code .debug_line_str}. */
  record LineStringOffset(long offset) implements FormValue {}

  /** An index into the unit's string offsets. */
  record StringIndex(long index) implements FormValue {}

  /** An entry, by its offset from the start of the unit. */
  record UnitReference(long offset) implements FormValue {}

  /** An entry, by its offset in {@code .debug_info}. */
  record SectionReference(long offset) implements FormValue {}

  /** An index into the unit's range lists or location lists. */
  record ListIndex(long index) implements FormValue {}

  /** An expression, a hash or other bytes. */
  record Block(MemorySegment bytes) implements FormValue {}

  /** Reads a value of a {@code DW_FORM_*} code. */
  static FormValue read(long form, ByteReader in, int offsetSize) {
    int code = (int) (form == 0x16 ? in.uleb128() : form); // indirect
    return switch (code) {
      case 0x01 -> new Address(in.u64()); // addr
      case 0x03 -> new Block(in.slice(in.u16())); // block2
      case 0x04 -> new Block(in.slice(in.u32())); // block4
      case 0x05 -> new Constant(in.u16()); // data2
      case 0x06 -> new Constant(in.u32()); // data4
      case 0x07 -> new Constant(in.u64()); // data8
      case 0x08 -> new Text(in.string()); // string
      case 0x09, 0x18 -> new Block(in.slice(in.uleb128())); // block, exprloc
      case 0x0a -> new Block(in.slice(in.u8())); // block1
      case 0x0b, 0x0c -> new Constant(in.u8()); // data1, flag
      case 0x0d -> new Constant(in.sleb128()); // sdata
      case 0x0e -> new StringOffset(in.unsigned(offsetSize)); // strp
      case 0x0f -> new Constant(in.uleb128()); // udata
      case 0x10 -> new SectionReference(in.unsigned(offsetSize)); // ref_addr
      case 0x11, 0x12, 0x13, 0x14 -> new UnitReference(in.unsigned(1 << (code - 0x11))); // ref1-8
      case 0x15 -> new UnitReference(in.uleb128()); // ref_udata
      case 0x17 -> new Constant(in.unsigned(offsetSize)); // sec_offset
      case 0x19 -> new Constant(1); // flag_present
      case 0x1a -> new StringIndex(in.uleb128()); // strx
      case 0x1b -> new AddressIndex(in.uleb128()); // addrx
      case 0x1e -> new Block(in.slice(16)); // data16
      case 0x1f -> new LineStringOffset(in.unsigned(offsetSize)); // line_strp
      case 0x20 -> new Block(in.slice(8)); // ref_sig8
      case 0x22, 0x23 -> new ListIndex(in.uleb128()); // loclistx, rnglistx
      case 0x25, 0x26, 0x27, 0x28 -> new StringIndex(in.unsigned(code - 0x24)); // strx1-4
      case 0x29, 0x2a, 0x2b, 0x2c -> new AddressIndex(in.unsigned(code - 0x28)); // addrx1-4
      default -> throw new FormatException("it uses the unknown form 0x%x".formatted(code));
    };
  }

  /** The bytes of a value of a common form, if all have the same number; otherwise -1. */
  static int fixedSize(long form, int offsetSize) {
    return switch ((int) form) {
      case 0x19 -> 0;
      case 0x0b, 0x0c, 0x11, 0x25 -> 1;
      case 0x05, 0x12, 0x26 -> 2;
      case 0x27 -> 3;
      case 0x06, 0x13, 0x28 -> 4;
      case 0x01, 0x07 -> 8;
      case 0x0e, 0x10, 0x17, 0x1f -> offsetSize;
      default -> -1;
    };
  }

  default long number() {
    if (this instanceof Constant(long value)) {
      return value;
    }
    throw new FormatException("an attribute is not the number that it should be");
  }
}
