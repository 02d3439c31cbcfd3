package org.lanescope.core;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The memories that a wave can address. */
public enum AddressSpace {
  GLOBAL,
  /** A flat address: LDS or private memory inside their apertures, otherwise global. */
  GENERIC,
  /** The LDS of the wave's workgroup. */
  LOCAL,
  /** The private memory of one lane. */
  PRIVATE_LANE;

  /** The name that stands before the {@code #} of an address. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  public static Optional<AddressSpace> labelled(String label) {
    return Arrays.stream(values()).filter(space -> space.label().equals(label)).findFirst();
  }
}
