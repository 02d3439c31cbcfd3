package org.lanescope.isa;

import java.util.List;
import java.util.Map;

/**
 * A decoded instruction. {@link Encoding} gives the order of its operands. The VCC of a 32-bit
 * vector form or of {@code v_div_fmas} is listed like any operand; SCC, M0 and the EXEC that
 * instructions use as a matter of course are not.
 *
 * @param size in bytes, a literal included
 * @param mnemonic as LLVM spells it on this architecture, such as {@code v_add_nc_u32_e32}
 * @param operation the name under which its meaning is known on all architectures: the mnemonic
 *     that gfx90a has for it or, if gfx90a lacks it, that of the oldest architecture that has it,
 *     without {@code _e32}, {@code _e64}, {@code _sdwa} or {@code _dpp}. So gfx1030's {@code
 *     v_add_nc_u32} is {@code v_add_u32}, and its {@code v_add_co_ci_u32} is {@code v_addc_co_u32}.
 * @param modifiers those that are not 0
 * @param halves the two operations of {@link Encoding#VOPD}, whose operands this lists in turn
 */
public record Instruction(
    int size,
    Encoding encoding,
    String mnemonic,
    String operation,
    List<Operand> destinations,
    List<Operand> sources,
    Map<Modifier, Integer> modifiers,
    List<Instruction> halves) {

  /** An instruction of one operation. */
  public Instruction(
      int size,
      Encoding encoding,
      String mnemonic,
      String operation,
      List<Operand> destinations,
      List<Operand> sources,
      Map<Modifier, Integer> modifiers) {
    this(size, encoding, mnemonic, operation, destinations, sources, modifiers, List.of());
  }

  public Operand destination(int index) {
    return destinations.get(index);
  }

  public Operand source(int index) {
    return sources.get(index);
  }

  /** The value of a modifier, or 0 if the instruction does not have it. */
  public int modifier(Modifier modifier) {
    return modifiers.getOrDefault(modifier, 0);
  }

  public boolean has(Modifier modifier) {
    return modifiers.containsKey(modifier);
  }
}
