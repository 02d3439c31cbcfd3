package org.lanescope.codeobject.location;

import org.lanescope.core.Bytes;
import org.lanescope.core.Register;

/** One decoded step of an expression. The many encodings of a step have become one. */
sealed interface Operation {
  /** Pushes a number. */
  record Constant(long value, NumberType type) implements Operation {}

  /** Pushes the global address of an address of the file. */
  record FileAddress(long address) implements Operation {}

  /** Pushes the location of a register. */
  record RegisterLocation(Register register) implements Operation {}

  /** Pushes the contents of a register plus an offset. */
  record RegisterValue(Register register, long offset, NumberType type) implements Operation {}

  /** Pushes the location of what a register held when the function was entered. */
  record EntryRegister(Register register) implements Operation {}

  /** Pushes the frame base plus an offset. */
  record FrameOffset(long offset) implements Operation {}

  /** Replaces a location by the number that is there. */
  record Load(int bytes, NumberType type) implements Operation {}

  /** Changes the type of the top number, keeping its value or else its bits. */
  record Convert(NumberType type, boolean keepsValue) implements Operation {}

  /** Computes with the top one or two numbers. */
  record Compute(Arithmetic arithmetic) implements Operation {}

  /** Pushes a copy of an entry, counted from the top. */
  record Pick(int depth) implements Operation {}

  /** Goes on at another operation, always or if the top number is not zero. */
  record Jump(int target, boolean conditional) implements Operation {}

  /** Adds the top location to a composite. */
  record Piece(long bits, long offset) implements Operation {}

  /** Repeats the top location. */
  record Extend(long bits, long count) implements Operation {}

  /** Takes each part from one of two locations, as a mask says. */
  record Select(long bits, long count) implements Operation {}

  /** Pushes a location that needs no evaluation. */
  record Fixed(Location location) implements Operation {
    static Fixed value(Bytes bytes) {
      return new Fixed(new Location.Implicit(bytes, 0));
    }
  }

  /** Ends the evaluation without a result. */
  record Unsupported(String reason) implements Operation {}

  /** The steps that have no operands and do no arithmetic. */
  enum Plain implements Operation {
    NOP,
    DROP,
    SWAP,
    ROTATE,
    STACK_VALUE,
    FRAME_ADDRESS,
    PUSH_LANE,
    /** Makes a location of an address and the space above it. */
    FORM_ADDRESS,
    OFFSET,
    BIT_OFFSET,
    PIECE_END,
    /** Loads from an address and the space below it; upstream clang means it as a mere tag. */
    SPACE_LOAD
  }
}
