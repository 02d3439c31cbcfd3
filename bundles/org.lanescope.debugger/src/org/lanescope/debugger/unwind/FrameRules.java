package org.lanescope.debugger.unwind;

import org.lanescope.codeobject.location.Location;
import org.lanescope.codeobject.location.Machine;
import org.lanescope.core.Register;

/** How to get from one address of a function to the state in which the function was entered. */
interface FrameRules {
  /** Where the register's value from then is now. That of the pc is the return address. */
  Location entryRegister(Register register, Machine now);

  Location frameAddress(Machine now);

  /**
   * Whether the function, during a call, relies on a register that the calling convention does not
   * protect. Its compiler has then seen that nothing it calls uses the register.
   */
  default boolean keepsInCall(Register register) {
    return false;
  }

  /** For a function whose entry cannot be reconstructed. */
  record Unknown(String reason) implements FrameRules {
    @Override
    public Location entryRegister(Register register, Machine now) {
      return new Location.Undefined(reason);
    }

    @Override
    public Location frameAddress(Machine now) {
      return new Location.Undefined(reason);
    }
  }
}
