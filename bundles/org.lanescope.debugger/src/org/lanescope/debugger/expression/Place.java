package org.lanescope.debugger.expression;

import java.util.Arrays;
import org.lanescope.core.Address;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.MemoryBlock;
import org.lanescope.core.Reading;
import org.lanescope.debugger.Execution;
import org.lanescope.debugger.data.StateWriter;
import org.lanescope.debugger.data.Storage;

/** Where the bytes of a value are, for one lane. Reads throw {@link Unavailable}. */
sealed interface Place {
  Place plus(long bytes);

  byte[] read(int length);

  /** Up to 8 bytes, as a number. */
  default long bits(int length) {
    return Value.littleEndian(read(length), 0, length);
  }

  /** Never generic. If there is none, the reason says where the value is instead. */
  Reading<Address> address();

  void write(byte[] bytes, Execution execution);

  /** Memory that a pointer leads to. */
  record Memory(Lane lane, Address start) implements Place {
    public Memory {
      start = start.resolved();
    }

    @Override
    public Place plus(long bytes) {
      return new Memory(lane, start.plus(bytes));
    }

    @Override
    public byte[] read(int length) {
      MemoryBlock block = lane.site().inspector().readMemory(lane.scope(), start, length);
      if (block.shortfall() != null) {
        throw new Unavailable("The value at " + start, block.shortfall());
      }
      return block.bytes();
    }

    @Override
    public Reading<Address> address() {
      return Reading.of(start);
    }

    @Override
    public void write(byte[] bytes, Execution execution) {
      execution.writeMemory(lane.scope(), start, bytes);
    }
  }

  /** Wherever the debug information puts a variable. */
  record OfVariable(String name, Storage storage) implements Place {
    @Override
    public Place plus(long bytes) {
      return new OfVariable(name, storage.plus(bytes));
    }

    @Override
    public byte[] read(int length) {
      return known(storage.read(length).whole());
    }

    @Override
    public long bits(int length) {
      return known(storage.readUnsigned(length));
    }

    private <T> T known(Reading<T> reading) {
      if (reading instanceof Reading.Unavailable<T> unknown) {
        throw Unavailable.variable(name, unknown.reason());
      }
      return ((Reading.Known<T>) reading).value();
    }

    @Override
    public Reading<Address> address() {
      return storage.address().map(Address::resolved);
    }

    @Override
    public void write(byte[] bytes, Execution execution) {
      storage.write(bytes, new StateWriter(execution::writeRegister, execution::writeMemory));
    }
  }

  /** A result, which is nowhere in the program. */
  record Temporary(byte[] bytes, long offset) implements Place {
    static final String NOWHERE = "it is a result, and not stored in the program";

    Temporary(byte[] bytes) {
      this(bytes, 0);
    }

    @Override
    public Place plus(long distance) {
      return new Temporary(bytes, offset + distance);
    }

    @Override
    public byte[] read(int length) {
      if (offset < 0 || offset > bytes.length - length) {
        throw new Unavailable("The value", "it lies outside the result that it is taken from");
      }
      return Arrays.copyOfRange(bytes, (int) offset, (int) offset + length);
    }

    @Override
    public Reading<Address> address() {
      return Reading.unavailable(NOWHERE);
    }

    @Override
    public void write(byte[] written, Execution execution) {
      throw new LanescopeException("That cannot be assigned to: " + NOWHERE + ".");
    }
  }

  /** What could not even be found, such as the target of a reference that is optimised out. */
  record Missing(Unavailable cause) implements Place {
    @Override
    public Place plus(long bytes) {
      return this;
    }

    @Override
    public byte[] read(int length) {
      throw cause;
    }

    @Override
    public Reading<Address> address() {
      return Reading.unavailable(cause.reason());
    }

    @Override
    public void write(byte[] bytes, Execution execution) {
      throw cause;
    }
  }
}
