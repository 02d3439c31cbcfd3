package org.lanescope.core;

/** A byte in one of the address spaces. The offset is unsigned. */
public record Address(AddressSpace space, long offset) {
  public static Address global(long offset) {
    return new Address(AddressSpace.GLOBAL, offset);
  }

  public Address plus(long bytes) {
    return new Address(space, offset + bytes);
  }

  /** Such as {@code local#0x40}; a global address has no prefix. */
  @Override
  public String toString() {
    String hex = "0x" + Long.toHexString(offset);
    return space == AddressSpace.GLOBAL ? hex : space.label() + "#" + hex;
  }
}
