package org.lanescope.codeobject.location;

import java.util.Optional;
import org.lanescope.core.AddressSpace;

/** The address spaces of DWARF for AMD GPUs. */
public enum Space {
  GLOBAL,
  GENERIC,
  LOCAL,
  PRIVATE_LANE,
  /** The private memory of all lanes, interleaved in units of four bytes. */
  PRIVATE_WAVE;

  /** The space with a {@code DW_ASPACE} number. */
  public static Optional<Space> numbered(long number) {
    return Optional.ofNullable(
        switch (Math.clamp(number, -1, Byte.MAX_VALUE)) {
          case 0 -> GLOBAL;
          case 1 -> GENERIC;
          case 3 -> LOCAL;
          case 5 -> PRIVATE_LANE;
          case 6 -> PRIVATE_WAVE;
          default -> null;
        });
  }

  public static Space of(AddressSpace space) {
    return switch (space) {
      case GLOBAL -> GLOBAL;
      case GENERIC -> GENERIC;
      case LOCAL -> LOCAL;
      case PRIVATE_LANE -> PRIVATE_LANE;
    };
  }

  /** The space through which a target reaches this one. */
  public AddressSpace addressSpace() {
    return switch (this) {
      case GLOBAL -> AddressSpace.GLOBAL;
      case GENERIC -> AddressSpace.GENERIC;
      case LOCAL -> AddressSpace.LOCAL;
      case PRIVATE_LANE, PRIVATE_WAVE -> AddressSpace.PRIVATE_LANE;
    };
  }

  /** An address here, of which the bits that the space does not have are dropped. */
  public Location.Memory at(long address) {
    boolean wide = this == GLOBAL || this == GENERIC;
    return new Location.Memory(this, wide ? address : address & 0xffffffffL);
  }
}
