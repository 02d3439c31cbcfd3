package org.lanescope.debugger.triage;

import java.util.Collections;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lanescope.core.LaneMask;
import org.lanescope.core.Reading;
import org.lanescope.core.Target;
import org.lanescope.core.Wave;
import org.lanescope.debugger.code.InstructionText;

/** Tells from a wave's registers which lanes made the access that it has just completed. */
public final class Accessors {
  private static final Pattern BITS = Pattern.compile("_[buif](\\d+)(_|$)");
  private static final Pattern DWORDS = Pattern.compile("x(\\d+)$");

  private Accessors() {}

  /** The active lanes in which the instruction reached into {@code size} bytes from an address. */
  public static Reading<LaneMask> of(
      Target target, Wave wave, String instruction, long address, int size) {
    InstructionText text = InstructionText.parse(instruction);
    AddressFormula formula = text.accessesMemory() ? AddressFormula.of(text).orElse(null) : null;
    if (formula == null || !Collections.disjoint(formula.inputs(), text.written())) {
      return Reading.unavailable("the registers no longer hold its address");
    }
    WaveValues values = new WaveValues(target, wave.id());
    LaneMask exec = wave.exec().known().orElse(null);
    if (exec == null || formula.inputs().stream().anyMatch(in -> values.of(in, 0).isEmpty())) {
      return Reading.unavailable("its registers cannot be read");
    }
    int bytes = bytesOf(text.mnemonic());
    long lanes = 0;
    for (int lane : exec.lanes().toArray()) {
      OptionalLong own = formula.address(register -> values.of(register, lane).orElseThrow());
      if (own.isEmpty()) {
        return Reading.unavailable("it addresses a strided buffer");
      }
      long from = own.getAsLong() - address;
      lanes |= from > -bytes && from < size ? 1L << lane : 0;
    }
    return Reading.of(new LaneMask(lanes, wave.size()));
  }

  private static int bytesOf(String mnemonic) {
    Matcher bits = BITS.matcher(mnemonic);
    if (bits.find() && !mnemonic.contains("_pk_")) {
      return Integer.parseInt(bits.group(1)) / Byte.SIZE;
    }
    Matcher dwords = DWORDS.matcher(mnemonic);
    if (dwords.find()) {
      return Integer.parseInt(dwords.group(1)) * Integer.BYTES;
    }
    if (mnemonic.contains("byte")) {
      return Byte.BYTES;
    }
    return mnemonic.contains("short") ? Short.BYTES : Integer.BYTES;
  }
}
