package org.lanescope.debugger.expression;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.lanescope.codeobject.types.Type;
import org.lanescope.core.Address;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.MemoryBlock;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;
import org.lanescope.core.Reversible.Cell;
import org.lanescope.debugger.data.StateWriter;

/** Finds the registers and the memory that hold what an expression names in one lane. */
record Cells(String text, Lane lane) {
  private static final int MAX_BYTES = 1 << 16;

  /** A value that is stored nowhere is taken as an address: of its pointee, or of a dword. */
  List<Cell> named(Function<Datum, Address> address) {
    Binder binder = new Binder(text, lane);
    Expression parsed = binder.parse();
    if (parsed instanceof Expression.RegisterValue named) {
      return of(named.register());
    }
    Term term = binder.bind(parsed);
    Datum datum = term.datum(lane);
    if (term instanceof Term.Computed) {
      long size =
          datum.type().underlying() instanceof Type.Pointer pointer ? pointer.target().size() : 0;
      return at(address.apply(datum), size > 0 ? size : Integer.BYTES);
    }
    if (datum.place() instanceof Place.OfVariable variable) {
      return partsOf(variable.storage(), checked(datum.length()));
    }
    return switch (datum.place().address()) {
      case Reading.Known<Address>(Address start) -> at(start, datum.length());
      case Reading.Unavailable<Address>(String reason) -> throw refusal(reason);
    };
  }

  List<Cell> at(Address start, long bytes) {
    MemoryBlock block = lane.site().inspector().readMemory(lane.scope(), start, checked(bytes));
    if (block.shortfall() != null) {
      throw refusal(block.shortfall());
    }
    return List.of(new Cell.OfMemory(lane.scope(), start, (int) bytes));
  }

  private int checked(long bytes) {
    if (bytes < 1 || bytes > MAX_BYTES) {
      throw refusal("from 1 to " + MAX_BYTES + " bytes can be followed");
    }
    return (int) bytes;
  }

  private List<Cell> of(Register register) {
    if (register.equals(Register.PC)) {
      throw refusal("every instruction changes it");
    }
    lane.site().inspector().read(lane.waveLane(), register);
    return List.of(new Cell.OfRegister(lane.waveLane(), register));
  }

  /** A variable may lie in pieces, and an assignment that writes nothing visits them all. */
  private List<Cell> partsOf(org.lanescope.debugger.data.Storage storage, int bytes) {
    if (storage.read(bytes).whole() instanceof Reading.Unavailable<byte[]>(String reason)) {
      throw refusal(reason);
    }
    List<Cell> cells = new ArrayList<>();
    try {
      storage.write(
          new byte[bytes],
          new StateWriter(
              (owner, register, _) -> cells.add(new Cell.OfRegister(owner, register)),
              (owner, start, part) ->
                  cells.add(new Cell.OfMemory(owner, start.resolved(), part.length))));
    } catch (LanescopeException _) {
      throw refusal("here it is computed, and not stored in a register or in memory");
    }
    return cells;
  }

  private LanescopeException refusal(String reason) {
    return new LanescopeException(
        "Cannot look for the last write to %s: %s. Name a variable, a register or an address that holds a value."
            .formatted(text.strip(), reason));
  }
}
