package org.lanescope.codeobject.location;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.lanescope.codeobject.location.Operation.Plain;

/**
 * Upstream clang marks the address space of a variable with {@code litK, swap, xderef}. It keeps
 * the mark when the variable moves into a register or becomes a constant, so it is never a load.
 */
final class UpstreamTags {
  private static final int TAG_LENGTH = 3;

  /** LDS is 2 until clang 21, and 3 from then on. */
  private static final List<Long> LDS = List.of(2L, 3L);

  private UpstreamTags() {}

  static boolean mentionLds(List<Operation> operations) {
    for (int i = 0; i < operations.size(); i++) {
      if (tagAt(operations, i).filter(LDS::contains).isPresent()) {
        return true;
      }
    }
    return false;
  }

  /** The same operations, at the same indexes, with the tags made harmless. */
  static List<Operation> strip(List<Operation> operations) {
    List<Operation> stripped = new ArrayList<>(operations);
    for (int i = 0; i < operations.size(); i++) {
      if (tagAt(operations, i).isEmpty()) {
        continue;
      }
      stripped.subList(i, i + TAG_LENGTH).replaceAll(_ -> Plain.NOP);
      // A tag makes LLVM write "the value in a register" as "the memory that it points to".
      boolean endsPart =
          i + TAG_LENGTH == operations.size()
              || operations.get(i + TAG_LENGTH) instanceof Operation.Piece;
      if (endsPart
          && i > 0
          && operations.get(i - 1) instanceof Operation.RegisterValue value
          && value.offset() == 0
          && !Evaluator.pointsToStack(value.register())) {
        stripped.set(i - 1, new Operation.RegisterLocation(value.register()));
      }
    }
    return stripped;
  }

  private static Optional<Long> tagAt(List<Operation> operations, int index) {
    return index + TAG_LENGTH <= operations.size()
            && operations.get(index) instanceof Operation.Constant constant
            && operations.get(index + 1) == Plain.SWAP
            && operations.get(index + 2) == Plain.SPACE_LOAD
        ? Optional.of(constant.value())
        : Optional.empty();
  }
}
