package org.lanescope.debugger.data;

import org.lanescope.core.Address;
import org.lanescope.core.Bytes;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Reading;

/** Where data begins for one lane: in memory, in registers, in pieces, or nowhere. */
public sealed interface Storage permits FrameStorage, Storage.Temporary {
  /** A value that was computed, and is not in the target. */
  static Storage of(Bytes value) {
    return new Temporary(value, 0);
  }

  Storage plus(long bytes);

  /** Never throws: what cannot be read is unknown, with the reason. */
  Bytes read(int length);

  /** A number of up to eight bytes, extended with zeros. */
  default Reading<Long> readUnsigned(int size) {
    return read(size).unsigned();
  }

  /** Where it is in memory, or a reason such as "it is in register v3". */
  Reading<Address> address();

  /**
   * Changes the target, after which the frame that this came from is out of date.
   *
   * @throws LanescopeException if a part is in neither memory nor a register; nothing is written
   */
  void write(byte[] bytes, StateWriter writer);

  /** See {@link Storage#of}. */
  record Temporary(Bytes value, long offset) implements Storage {
    @Override
    public Storage plus(long bytes) {
      return new Temporary(value, offset + bytes);
    }

    @Override
    public Bytes read(int length) {
      return value.slice(offset, length);
    }

    @Override
    public Reading<Address> address() {
      return Reading.unavailable(value.reason().orElse("it is a computed value"));
    }

    @Override
    public void write(byte[] bytes, StateWriter writer) {
      throw new LanescopeException(
          "This cannot be changed: " + value.reason().orElse("it is a computed value") + ".");
    }
  }
}
