package org.lanescope.codeobject.location;

import org.lanescope.core.Bytes;
import org.lanescope.core.Register;

/** Serves an expression that is meant to hold without any wave. */
enum NoMachine implements Machine {
  INSTANCE;

  private static final String REASON = "it depends on a wave";

  @Override
  public int waveSize() {
    throw new Unavailable(REASON);
  }

  @Override
  public int lane() {
    throw new Unavailable(REASON);
  }

  @Override
  public Bytes register(Register register, long offset, int length) {
    return Bytes.unknown(length, REASON);
  }

  @Override
  public Bytes memory(Space space, long address, int length) {
    return Bytes.unknown(length, REASON);
  }

  @Override
  public long loadBias() {
    return 0;
  }

  @Override
  public boolean stackCountsWave() {
    return false;
  }

  @Override
  public Location frameAddress() {
    return new Location.Undefined(REASON);
  }

  @Override
  public Location entryRegister(Register register) {
    return new Location.Undefined(REASON);
  }
}
