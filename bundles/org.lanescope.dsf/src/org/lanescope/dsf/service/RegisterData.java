package org.lanescope.dsf.service;

import org.eclipse.cdt.dsf.debug.service.IRegisters.IRegisterDMData;
import org.lanescope.core.Register;

/** What the Registers view says about a register. */
record RegisterData(Register register, boolean isWriteable) implements IRegisterDMData {
  @Override
  public String getName() {
    return register.name();
  }

  @Override
  public String getDescription() {
    return switch (register.kind()) {
      case PC -> "Program counter";
      case EXEC -> "Execution mask";
      case VCC -> "Vector condition code";
      case SCC -> "Scalar condition code";
      case M0 -> "Memory descriptor";
      case MODE -> "Rounding and exception modes";
      case FLAT_SCRATCH -> "Base of private memory";
      case SCRATCH_BASE -> "Base of the wave's private memory";
      case XNACK_MASK -> "Lanes whose memory access must be retried";
      case STATUS -> "Wave status";
      case TRAPSTS -> "Trap status";
      case STATE_PRIV -> "Privileged wave state";
      case TRAP_CTRL -> "Enabled traps";
      case EXCP_FLAG_PRIV -> "Privileged exception flags";
      case EXCP_FLAG_USER -> "Exception flags";
      case TTMP -> "Trap handler's temporary";
      case AGPR -> "Accumulator";
      default -> "";
    };
  }

  @Override
  public boolean isReadable() {
    return true;
  }

  @Override
  public boolean isReadOnce() {
    return false;
  }

  @Override
  public boolean isWriteOnce() {
    return false;
  }

  @Override
  public boolean hasSideEffects() {
    return false;
  }

  @Override
  public boolean isVolatile() {
    return false;
  }

  @Override
  public boolean isFloat() {
    return false;
  }
}
