package org.lanescope.core;

/** A byte in one of the address spaces. The offset is unsigned. */
public record Address(AddressSpace space, long offset) {
  /** Where Linux puts the windows of the flat address space that lead to LDS and private memory. */
  private static final long LDS_APERTURE = 1L << 48;

  private static final long PRIVATE_APERTURE = 2L << 48;
  private static final long APERTURE_BYTES = 1L << 32;

  public static Address global(long offset) {
    return new Address(AddressSpace.GLOBAL, offset);
  }

  public Address plus(long bytes) {
    return new Address(space, offset + bytes);
  }

  /** The same byte in the memory that holds it, which is never the generic one. */
  public Address resolved() {
    if (space != AddressSpace.GENERIC) {
      return this;
    }
    long base = offset & -APERTURE_BYTES;
    if (base == LDS_APERTURE) {
      return new Address(AddressSpace.LOCAL, offset - base);
    }
    return base == PRIVATE_APERTURE
        ? new Address(AddressSpace.PRIVATE_LANE, offset - base)
        : global(offset);
  }

  /** The same byte, as a pointer in HIP names it. */
  public Address generic() {
    long base =
        switch (space) {
          case LOCAL -> LDS_APERTURE;
          case PRIVATE_LANE -> PRIVATE_APERTURE;
          case GLOBAL, GENERIC -> 0;
        };
    return new Address(AddressSpace.GENERIC, base + offset);
  }

  /** Such as {@code local#0x40}; a global address has no prefix. */
  @Override
  public String toString() {
    String hex = "0x" + Long.toHexString(offset);
    return space == AddressSpace.GLOBAL ? hex : space.label() + "#" + hex;
  }
}
