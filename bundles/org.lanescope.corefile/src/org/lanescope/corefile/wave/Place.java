package org.lanescope.corefile.wave;

import org.lanescope.core.Register;

/** A field of one of a wave's registers. */
record Place(Register register, Bits bits) {
  static Place of(Register.Kind kind, int bit) {
    return new Place(new Register(kind, 0), Bits.at(bit));
  }

  static Place ttmp(int index, int low, int high) {
    return new Place(new Register(Register.Kind.TTMP, index), new Bits(low, high));
  }

  /** The one-bit field so many bits higher. */
  Place plus(int offset) {
    return new Place(register, Bits.at(bits.low() + offset));
  }
}
