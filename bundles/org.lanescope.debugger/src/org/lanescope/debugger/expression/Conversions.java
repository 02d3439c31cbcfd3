package org.lanescope.debugger.expression;

import java.util.Optional;
import java.util.function.Predicate;
import org.lanescope.codeobject.types.Type;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.LanescopeException;

/** C++'s conversions, implicit and explicit. */
final class Conversions {
  private Conversions() {}

  /** The term as a number or a pointer: an object is read, and an array decays. */
  static Term.Computed load(Term term) {
    return switch (term) {
      case Term.Computed computed -> computed;
      case Term.Stored stored when stored.type().underlying() instanceof Type.Array array ->
          Accesses.addressOf(stored, array.element());
      case Term.Stored stored -> {
        ScalarType scalar =
            Types.scalar(stored.type())
                .orElseThrow(
                    () ->
                        new Mistake(
                            "Expected a number of up to 64 bits or a pointer, and this is "
                                + Mistake.quoted(stored.type())));
        yield Term.Computed.of(
            stored.type(),
            scalar,
            stored.uniform(),
            stored.bitSize() == 0
                ? lane -> stored.locate(lane).bits(scalar.bytes())
                : lane -> stored.datum(lane).bits(scalar));
      }
    };
  }

  /** After the integral promotions. */
  static Term.Computed promoted(Term term) {
    Term.Computed loaded = load(term);
    return to(
        loaded,
        fitsInInt(term) ? ScalarType.INT : ScalarType.common(loaded.scalar(), ScalarType.INT));
  }

  private static boolean fitsInInt(Term term) {
    if (term instanceof Term.Stored field
        && field.bitSize() > 0
        && field.bitSize() < Integer.SIZE) {
      return true;
    }
    return term.type().underlying() instanceof Type.Enumeration enumeration
        && !enumeration.isScoped()
        && enumeration.size() <= Integer.BYTES
        && enumeration.enumerators().stream().allMatch(each -> each.value() <= Integer.MAX_VALUE);
  }

  static Term.Computed integer(Term term) {
    Term.Computed number = promoted(term);
    if (number.scalar().isFloating()) {
      throw new Mistake("Expected an integer, not a floating-point number");
    }
    return number;
  }

  static Term.Computed to(Term.Computed term, ScalarType scalar) {
    return to(term, Types.of(scalar), scalar);
  }

  private static Term.Computed to(Term.Computed term, Type type, ScalarType scalar) {
    return term.scalar() == scalar
        ? new Term.Computed(type, scalar, term.uniform(), term.bits())
        : Term.Computed.of(
            type, scalar, term.uniform(), lane -> term.value(lane).to(scalar).bits());
  }

  static Predicate<Lane> truth(Term term) {
    Term.Computed loaded = load(term);
    return lane -> loaded.value(lane).isTrue();
  }

  /** A number with no space is a generic address, as a pointer in HIP is. */
  static AddressSpace spaceOf(Term.Computed address) {
    if (address.scalar().isFloating()) {
      throw new Mistake("A floating-point number is not an address");
    }
    return address.type().underlying() instanceof Type.Pointer pointer
        ? pointer.space()
        : AddressSpace.GENERIC;
  }

  /** The same place, seen from another address space. A number is taken as it is. */
  static Term.Computed toPointer(Term.Computed term, Type.Pointer type) {
    AddressSpace from = spaceOf(term);
    ScalarType scalar = Types.scalar(type).orElse(ScalarType.UNSIGNED_LONG);
    if (from == type.space() || !(term.type().underlying() instanceof Type.Pointer)) {
      return to(term, type, scalar);
    }
    return Term.Computed.of(
        type,
        scalar,
        term.uniform(),
        lane -> {
          Address address = new Address(from, term.bits().applyAsLong(lane));
          if (type.space() == AddressSpace.GENERIC) {
            return address.generic().offset();
          }
          if (address.resolved().space() != type.space()) {
            throw new LanescopeException(
                "%s is not in %s memory.".formatted(address.resolved(), type.space().label()));
          }
          return address.resolved().offset();
        });
  }

  /** As the right side of an assignment to a number or a pointer is converted. */
  static Term.Computed assigned(Term value, Type type, ScalarType scalar) {
    return type.underlying() instanceof Type.Pointer pointer
        ? toPointer(toRelated(load(value), pointer.target()), pointer)
        : to(load(value), type, scalar);
  }

  static Term cast(Term operand, Type type, boolean reinterprets) {
    if (type.underlying() instanceof Type.Pointer pointer) {
      if (pointer.isReference()) {
        return asObject(operand, pointer.target(), reinterprets);
      }
      Term.Computed address =
          reinterprets ? load(operand) : toRelated(load(operand), pointer.target());
      // A pointer stays in its address space, unless the type names another.
      return toPointer(
          address,
          pointer.space() == AddressSpace.GENERIC
              ? Types.pointer(pointer.target(), spaceOf(address))
              : pointer);
    }
    Optional<ScalarType> scalar = Types.scalar(type);
    if (scalar.isPresent()) {
      return to(load(operand), type, scalar.get());
    }
    if (Members.offsetOfBase(operand.type(), type).isEmpty()
        && !(type.underlying() instanceof Type.Array)) {
      throw new Mistake(
          "%s cannot be converted to %s. To read its bytes as one, cast to a reference"
              .formatted(Mistake.quoted(operand.type()), Mistake.quoted(type)));
    }
    return asObject(operand, type, reinterprets);
  }

  private static Term asObject(Term operand, Type type, boolean reinterprets) {
    long offset = reinterprets ? 0 : distance(operand.type(), type);
    return new Term.Stored(type, false, lane -> operand.locate(lane).plus(offset));
  }

  /** Moves a pointer to a class to its base or derived class. A null pointer stays null. */
  private static Term.Computed toRelated(Term.Computed address, Type target) {
    long offset =
        address.type().underlying() instanceof Type.Pointer pointer
            ? distance(pointer.target(), target)
            : 0;
    if (offset == 0) {
      return address;
    }
    boolean mayBeNull = spaceOf(address) == AddressSpace.GENERIC;
    return Term.Computed.of(
        address.type(),
        address.scalar(),
        address.uniform(),
        lane -> {
          long bits = address.bits().applyAsLong(lane);
          return bits == 0 && mayBeNull ? 0 : bits + offset;
        });
  }

  private static long distance(Type from, Type to) {
    return Members.offsetOfBase(from, to)
        .orElseGet(() -> -Members.offsetOfBase(to, from).orElse(0));
  }
}
