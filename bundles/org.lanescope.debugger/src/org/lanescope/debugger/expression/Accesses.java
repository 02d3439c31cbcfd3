package org.lanescope.debugger.expression;

import java.util.List;
import org.lanescope.codeobject.types.Struct;
import org.lanescope.codeobject.types.Type;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;

/** The operators that lead to objects and their parts: {@code * & . [] @}. */
final class Accesses {
  static final int MAX_REPEAT = 1 << 24;

  private Accesses() {}

  /** What a reference refers to; anything else stays as it is. */
  static Term referent(Term term) {
    return Types.isReference(term.type()) ? dereference(term) : term;
  }

  static Term.Stored dereference(Term term) {
    if (term.type().underlying() instanceof Type.Array) {
      return index(term, Term.Computed.constant(Types.INT, ScalarType.INT, 0));
    }
    if (!(term.type().underlying() instanceof Type.Pointer pointer)
        || pointer.target().underlying().name().equals("void")) {
      throw new Mistake("That is not a pointer to a value. Give it a type, as in *(int*)local#0");
    }
    Term.Computed address = Conversions.load(term);
    return new Term.Stored(
        pointer.target(),
        false,
        lane ->
            new Place.Memory(lane, new Address(pointer.space(), address.bits().applyAsLong(lane))));
  }

  /** A generic pointer, as {@code &} gives in the program. */
  static Term.Computed addressOf(Term term, Type target) {
    if (!(term instanceof Term.Stored stored) || stored.bitSize() > 0) {
      throw new Mistake("Only what is in memory has an address");
    }
    return new Term.Computed(
        Types.pointer(target, AddressSpace.GENERIC),
        ScalarType.UNSIGNED_LONG,
        false,
        lane ->
            Unavailable.require(stored.locate(lane).address(), "The address").generic().offset());
  }

  static Term member(Term owner, String name) {
    Term object = owner.type().underlying() instanceof Type.Pointer ? dereference(owner) : owner;
    Type type = object.type().underlying();
    int axis = Members.AXES.indexOf(name);
    if (type instanceof Type.Array array && array.isVector() && axis >= 0 && axis < array.count()) {
      return part(object, Members.plain(name, array.element(), axis * array.element().size()));
    }
    if (!(type instanceof Struct struct)) {
      throw new Mistake(Mistake.quoted(object.type()) + " has no members");
    }
    List<Struct.Member> found = Members.find(struct, name);
    if (found.size() > 1) {
      throw new Mistake("Several base classes have that name. Say which, as in Base::" + name);
    }
    if (found.isEmpty()) {
      String shortfall = struct.layout().shortfall();
      throw new Mistake(
          "%s has no member \"%s\"%s"
              .formatted(
                  Mistake.quoted(struct),
                  name,
                  shortfall == null
                      ? Names.listing(". It has", Members.names(struct))
                      : " that is known: " + shortfall));
    }
    return referent(part(object, found.getFirst()));
  }

  private static Term.Stored part(Term object, Struct.Member member) {
    return new Term.Stored(
        member.type(),
        object.uniform(),
        lane -> object.locate(lane).plus(member.offset()),
        member.bitOffset(),
        member.bitSize());
  }

  static Term.Stored index(Term container, Term position) {
    Term.Computed index = Conversions.integer(position);
    return switch (container.type().underlying()) {
      // An array in registers has elements but no address.
      case Type.Array array ->
          new Term.Stored(
              array.element(),
              container.uniform() && index.uniform(),
              lane ->
                  container.locate(lane).plus(index.value(lane).asLong() * array.element().size()));
      case Struct struct ->
          index(
              part(
                  container,
                  Members.elements(struct)
                      .orElseThrow(
                          () ->
                              new Mistake(
                                  "The operator[] of %s cannot be called. Subscript one of its members"
                                      .formatted(Mistake.quoted(struct))))),
              index);
      case Type.Pointer _ ->
          dereference(Operations.displace(Conversions.load(container), index, 1));
      default -> throw new Mistake("That is not a pointer or an array");
    };
  }

  static Term repeat(Term first, long count) {
    if (!(first instanceof Term.Stored stored) || stored.bitSize() > 0) {
      throw new Mistake("The left side of @ must be in memory, as in *pointer@8");
    }
    if (count < 1 || count > MAX_REPEAT) {
      throw new Mistake("The count after @ must be from 1 to " + MAX_REPEAT + ", not " + count);
    }
    return new Term.Stored(Type.Array.of(stored.type(), count), false, stored.place());
  }
}
