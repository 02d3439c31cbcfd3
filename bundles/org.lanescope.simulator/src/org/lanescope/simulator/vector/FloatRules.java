package org.lanescope.simulator.vector;

import org.jspecify.annotations.Nullable;
import org.lanescope.isa.Instruction;
import org.lanescope.isa.Modifier;
import org.lanescope.isa.Operand;
import org.lanescope.simulator.vector.Meaning.ModeUse;
import org.lanescope.simulator.wave.WaveFault;
import org.lanescope.simulator.wave.Wavefront;

/** What the MODE register, clamp and omod do to the floats of one instruction. */
final class FloatRules {
  private static final int DX10_CLAMP = 1 << 8;
  private static final int IEEE = 1 << 9;
  private static final int FP16_OVERFLOW = 1 << 23;
  private static final double[] MULTIPLIERS = {1, 2, 4, 0.5};

  private final @Nullable FloatFormat result;
  private final boolean clamp;
  private final int omod;

  /** RDNA 4 has no DX10_CLAMP bit, and acts as if it were set. Nor does it ever ignore omod. */
  private final boolean rdna4;

  /** The MODE bits for which one setting is implemented, and that setting. */
  private final int fixedBits;

  private final int fixedSetting;
  private final int denormalSources;
  private final int denormalResults;

  FloatRules(
      Instruction instruction, Generation generation, ModeUse use, @Nullable FloatFormat result) {
    rdna4 = generation == Generation.RDNA4;
    this.result = use == ModeUse.NONE ? null : result;
    clamp = this.result != null && instruction.has(Modifier.CLAMP);
    omod = this.result == null ? 0 : instruction.modifier(Modifier.OMOD);
    fixedSetting = use == ModeUse.MIN_MAX ? IEEE : 0;
    int overflow = result == FloatFormat.HALF || use == ModeUse.OVERFLOWS ? FP16_OVERFLOW : 0;
    fixedBits =
        fixedSetting
            | (use == ModeUse.NONE ? 0 : overflow)
            | (this.result == null ? 0 : this.result.roundingMode());
    denormalResults = this.result == null ? 0 : this.result.denormalResultsMode();
    denormalSources =
        use == ModeUse.NONE || use == ModeUse.EXACT_SOURCES ? 0 : sources(instruction);
  }

  private static int sources(Instruction instruction) {
    int bits = 0;
    for (Operand source : instruction.sources()) {
      FloatFormat format = PackedComputation.elementFormat(source.type());
      bits |= format == null ? 0 : format.denormalSourcesMode();
    }
    return bits;
  }

  /** The bits of MODE that bear on the instruction. */
  int modeBits() {
    return fixedBits | denormalSources | denormalResults;
  }

  /** How those bits are when they leave all sources and results alone. */
  int idleSetting() {
    return fixedSetting | denormalSources | denormalResults;
  }

  /** Whether the instruction asks for a change of its results. */
  boolean modifies() {
    return clamp || omod != 0;
  }

  /** The inputs to compute with. Stops the wave if its mode is not implemented. */
  Inputs admit(Wavefront wave, Inputs inputs) {
    int mode = wave.mode();
    if ((mode & fixedBits) != fixedSetting) {
      throw WaveFault.illegal(wave, refusal((mode & fixedBits) ^ fixedSetting));
    }
    return (mode & denormalSources) == denormalSources ? inputs : inputs.flushed(wave);
  }

  private static String refusal(int bits) {
    String what = "rounding other than to nearest";
    if ((bits & IEEE) != 0) {
      what = "a minimum or maximum outside IEEE mode";
    } else if ((bits & FP16_OVERFLOW) != 0) {
      what = "the FP16_OVFL mode";
    }
    return "the simulator does not implement " + what;
  }

  /** Whether {@link #finish} would leave every result as it is. */
  boolean keepsResults(Wavefront wave) {
    return !modifies() && (wave.mode() & denormalResults) == denormalResults;
  }

  void finish(Wavefront wave, int[] low, int[] high) {
    FloatFormat format = result;
    if (format == null || keepsResults(wave)) {
      return;
    }
    int mode = wave.mode();
    for (int i = 0; i < low.length; i++) {
      long bits = finish(format, mode, Loops.join(low[i], high[i]));
      low[i] = (int) bits;
      high[i] = (int) (bits >>> Integer.SIZE);
    }
  }

  /** Older hardware ignores omod in IEEE mode, and when results may be denormal. */
  private long finish(FloatFormat format, int mode, long computed) {
    boolean flush = (mode & denormalResults) == 0;
    long bits = flush ? format.flush(computed) : computed;
    if (omod != 0 && (rdna4 || flush && (mode & IEEE) == 0)) {
      bits = format.flush(format.round(format.value(format.flush(bits)) * MULTIPLIERS[omod]));
      bits = format.magnitude(bits) == 0 ? 0 : bits;
    }
    if (clamp && format.isNan(bits)) {
      return rdna4 || (mode & DX10_CLAMP) != 0 ? 0 : bits;
    }
    return clamp ? format.round(Math.clamp(format.value(bits), 0.0, 1.0)) : bits;
  }
}
