package org.lanescope.debugger.expression;

import java.util.Optional;
import java.util.function.Supplier;
import org.lanescope.core.Bytes;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Register;
import org.lanescope.debugger.Execution;
import org.lanescope.debugger.Inspector;
import org.lanescope.debugger.data.StateWriter;

/** Carries out assignments. Both sides are evaluated before anything is written. */
record Assigner(Binder binder, Lane lane, Supplier<Execution> execution) {
  /** Returns what has been written to, which can be read again. */
  Term assign(Expression.Assignment assignment) {
    if (assignment.place() instanceof Expression.RegisterValue named) {
      Value value = binder.with(assignment.value(), Conversions::load).value(lane);
      long bits = bitsFor(named.register(), value);
      write(named.register(), bits);
      return binder.bind(named);
    }
    Datum place = binder.with(assignment.place(), Assigner::requireObject).datum(lane);
    Optional<ScalarType> scalar = Types.scalar(place.type());
    if (scalar.isPresent()) {
      Term.Computed value =
          binder.with(
              assignment.value(), term -> Conversions.assigned(term, place.type(), scalar.get()));
      place.store(value.bits().applyAsLong(lane), execution.get());
    } else {
      Datum value = binder.with(assignment.value(), term -> requireAlike(term, place)).datum(lane);
      place.place().write(value.place().read((int) place.type().size()), execution.get());
    }
    return new Term.Stored(
        place.type(), false, _ -> place.place(), place.bitOffset(), place.bitSize());
  }

  /** A caller's register is changed where its callee has saved it. */
  private void write(Register register, long bits) {
    Execution target = execution.get();
    if (!lane.site().isInCaller()) {
      target.writeRegister(lane.waveLane(), register, bits);
      return;
    }
    if (register.equals(Register.PC) || register.equals(Register.EXEC)) {
      throw new LanescopeException(
          "$" + register + " can be changed only in the innermost call. Use \"frame 0\" first.");
    }
    Bytes bytes = Bytes.of(bits, register.bits(lane.site().wave().size()) / Byte.SIZE);
    lane.site()
        .frame()
        .register(register, lane.index())
        .write(
            bytes.whole().require("The value"),
            new StateWriter(target::writeRegister, target::writeMemory));
  }

  private static Term requireObject(Term place) {
    if (place instanceof Term.Computed) {
      throw new Mistake(
          "Only a variable, a register or memory can be assigned to. To compare, write \"==\"");
    }
    if (place.type().size() < 0 || place.type().size() > Inspector.MAX_READ_BYTES) {
      throw new Mistake("At most 16 MiB can be assigned at once");
    }
    return place;
  }

  private static Term requireAlike(Term value, Datum place) {
    if (!Types.same(value.type(), place.type())) {
      throw new Mistake(
          "%s cannot be assigned to %s. Assign its members or elements one by one"
              .formatted(Mistake.quoted(value.type()), Mistake.quoted(place.type())));
    }
    return value;
  }

  /** A register has no type, so a floating-point number is stored as the bits of a float. */
  private long bitsFor(Register register, Value value) {
    int width = register.bits(lane.site().wave().size());
    if (value.type().isFloating()) {
      return (value.type() == ScalarType.DOUBLE ? value.to(ScalarType.FLOAT) : value).bits();
    }
    long number = value.asLong();
    if (width < Long.SIZE && (number < Integer.MIN_VALUE || number >= 1L << width)) {
      throw new LanescopeException(
          Format.HEX.show(value) + " does not fit in the " + width + " bits of $" + register + ".");
    }
    return width < Long.SIZE ? Integer.toUnsignedLong((int) number) : number;
  }
}
