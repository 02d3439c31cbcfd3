package org.lanescope.codeobject.location;

import java.util.ArrayList;
import java.util.List;

/** The numbers and locations with which an expression works. */
final class EvaluationStack {
  private static final int MAX_ENTRIES = 1000;
  private static final int MAX_NESTING = 16;
  private static final long MAX_PART_BITS = 1L << 40;

  private final List<Entry> entries = new ArrayList<>();

  /** What the stack holds. */
  sealed interface Entry {}

  /**
   * A number, extended to 64 bits as its type is.
   *
   * @param narrow whether it comes from a 32-bit register that upstream clang read without a type,
   *     so that nothing is known of its upper half, nor of what it may point into
   */
  record Number(long value, NumberType type, boolean narrow) implements Entry {
    static Number generic(long value) {
      return new Number(value, NumberType.GENERIC, false);
    }
  }

  /** A location, and how many composites deep it is. */
  record Place(Location location, int nesting) implements Entry {
    Place {
      if (nesting > MAX_NESTING) {
        throw Unavailable.damaged("its parts nest deeper than the limit of " + MAX_NESTING);
      }
    }

    Location.Part part(long bits, long offset) {
      if (bits < 0 || bits > MAX_PART_BITS) {
        throw Unavailable.damaged("a part has an impossible size");
      }
      return new Location.Part(location.plusBits(offset), bits);
    }
  }

  /** A composite to which parts are still being added. */
  record Open(List<Location.Part> parts, int nesting) implements Entry {
    Place close() {
      return new Place(new Location.Composite(List.copyOf(parts), 0), nesting + 1);
    }
  }

  boolean isEmpty() {
    return entries.isEmpty();
  }

  void push(Entry entry) {
    if (entries.size() == MAX_ENTRIES) {
      throw Unavailable.damaged("its stack passes the limit of " + MAX_ENTRIES + " entries");
    }
    entries.add(entry);
  }

  void push(Location location) {
    push(new Place(location, 0));
  }

  Entry peek(int depth) {
    if (depth >= entries.size()) {
      throw Unavailable.damaged("it takes more from its stack than is there");
    }
    return entries.get(entries.size() - 1 - depth);
  }

  Entry pop() {
    peek(0);
    return entries.removeLast();
  }

  /** A global address passes for a number. */
  Number popNumber() {
    return switch (pop()) {
      case Number number -> number;
      case Place(Location.Memory memory, _) when memory.space() == Space.GLOBAL ->
          Number.generic(memory.address());
      case Place(Location.Undefined(String reason), _) -> throw new Unavailable(reason);
      default -> throw new Unavailable("its location computes with what is not a number");
    };
  }

  /** A number passes for a global address. */
  Place popPlace() {
    return switch (pop()) {
      case Place place -> place;
      case Number number when number.narrow() ->
          new Place(new Location.Undefined("the compiler gives only a part of its address"), 0);
      case Number number -> new Place(Space.GLOBAL.at(number.value()), 0);
      case Open open -> open.close();
    };
  }

  /** Adds the top location to the composite below it, or starts one. No location is a gap. */
  void addPiece(long bits, long offset) {
    boolean isGap = isEmpty() || peek(0) instanceof Open;
    Place place = isGap ? new Place(Location.OPTIMISED_OUT, 0) : popPlace();
    Open open =
        !isEmpty() && peek(0) instanceof Open ? (Open) pop() : new Open(new ArrayList<>(), 0);
    open.parts().add(place.part(bits, offset));
    push(new Open(open.parts(), Math.max(open.nesting(), place.nesting())));
  }
}
