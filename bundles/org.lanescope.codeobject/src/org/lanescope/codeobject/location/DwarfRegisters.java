package org.lanescope.codeobject.location;

import java.util.Optional;
import org.lanescope.core.Register;

/** The numbers that DWARF gives to the registers of AMD GPUs. */
public final class DwarfRegisters {
  private static final int EXEC_32 = 1;
  private static final int PC_64 = 16;
  private static final int EXEC_64 = 17;
  private static final int SGPR0 = 32;
  private static final int LOW_SGPRS = 64;
  private static final int VCC_32 = 512;
  private static final int VCC_64 = 768;
  private static final int SGPR64 = 1088;
  private static final int HIGH_SGPRS = 42;

  /** Four banks follow: the VGPRs and the AGPRs of wave32, then those of wave64. */
  private static final int FIRST_BANK = 1536;

  private static final int BANK_SPACING = 512;
  private static final int BANK_SIZE = 256;

  private DwarfRegisters() {}

  public static Optional<Register> numbered(long dwarfNumber) {
    int number = Math.clamp(dwarfNumber, -1, Short.MAX_VALUE);
    if (number >= SGPR0 && number < SGPR0 + LOW_SGPRS) {
      return Optional.of(Register.sgpr(number - SGPR0));
    }
    if (number >= SGPR64 && number < SGPR64 + HIGH_SGPRS) {
      return Optional.of(Register.sgpr(LOW_SGPRS + number - SGPR64));
    }
    int bank = Math.floorDiv(number - FIRST_BANK, BANK_SPACING);
    int index = Math.floorMod(number - FIRST_BANK, BANK_SPACING);
    if (bank >= 0 && bank < 4 && index < BANK_SIZE) {
      return Optional.of(
          new Register(bank % 2 == 0 ? Register.Kind.VGPR : Register.Kind.AGPR, index));
    }
    return switch (number) {
      case PC_64 -> Optional.of(Register.PC);
      case EXEC_32, EXEC_64 -> Optional.of(Register.EXEC);
      case VCC_32, VCC_64 -> Optional.of(Register.VCC);
      default -> Optional.empty();
    };
  }
}
