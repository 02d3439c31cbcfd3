package org.lanescope.dsf.service;

import java.math.BigInteger;
import org.eclipse.cdt.core.IAddress;
import org.eclipse.cdt.utils.Addr64;

/** Turns the engine's unsigned 64-bit addresses into CDT's. */
final class Addresses {
  private Addresses() {}

  static BigInteger unsigned(long address) {
    return new BigInteger(Long.toUnsignedString(address));
  }

  static IAddress of(long address) {
    return new Addr64(unsigned(address));
  }
}
