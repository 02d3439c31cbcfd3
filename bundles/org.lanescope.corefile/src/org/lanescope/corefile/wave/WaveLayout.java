package org.lanescope.corefile.wave;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.lanescope.core.Architecture;

/** How each architecture saves its waves. */
public enum WaveLayout {
  GFX90A(90_010, Generation.CDNA, new Bits(9, 11), TrapFields.GFX9, Trait.PARKS),
  GFX942(90_402, Generation.CDNA, new Bits(9, 10), TrapFields.GFX94, Trait.ARCHITECTED_SCRATCH),
  GFX1030(100_300, Generation.RDNA, new Bits(24, 25), TrapFields.GFX9),
  GFX1100(
      110_000,
      Generation.RDNA,
      new Bits(24, 26),
      TrapFields.GFX11,
      Trait.PARKS,
      Trait.ARCHITECTED_SCRATCH,
      Trait.SCRATCH_PER_ENGINE),
  GFX1201(
      120_001,
      Generation.RDNA4,
      new Bits(24, 26),
      TrapFields.GFX12,
      Trait.PARKS,
      Trait.ARCHITECTED_SCRATCH,
      Trait.SCRATCH_PER_ENGINE);

  /** What only some architectures do. */
  public enum Trait {
    /**
     * A stopped wave's pc is in its trap registers, as the wave cannot halt at every instruction.
     */
    PARKS,
    /** FLAT_SCRATCH must hold the base of the wave's private memory. */
    ARCHITECTED_SCRATCH,
    /** The scratch ring counts the waves of one engine, and their bytes in finer units. */
    SCRATCH_PER_ENGINE
  }

  final Generation generation;
  final Bits engine;
  final TrapFields traps;
  private final int target;
  private final Set<Trait> traits;

  WaveLayout(int target, Generation generation, Bits engine, TrapFields traps, Trait... traits) {
    this.target = target;
    this.generation = generation;
    this.engine = engine;
    this.traps = traps;
    this.traits = Set.of(traits);
  }

  public static Optional<WaveLayout> of(Architecture architecture) {
    return Arrays.stream(values())
        .filter(layout -> layout.architecture().equals(architecture))
        .findFirst();
  }

  public Architecture architecture() {
    return new Architecture(name().toLowerCase(Locale.ROOT));
  }

  /** The driver's number for the architecture. */
  public int target() {
    return target;
  }

  public boolean has(Trait trait) {
    return traits.contains(trait);
  }

  /**
   * The room of one wave in the scratch ring. Byte a of lane l is at {@code a / 4 * 4 * lanes + 4 *
   * l + a % 4} in it, and it starts at {@code (engine * slotsPerEngine + slot)} times its size.
   */
  public int scratchBytesPerWave(int bytesPerLane, int lanes) {
    return Math.ceilDiv(
            Math.ceilDiv(bytesPerLane, Integer.BYTES) * Integer.BYTES * lanes, scratchUnit())
        * scratchUnit();
  }

  /** The word of a queue's descriptor that gives the shape of its scratch ring. */
  public int scratchRing(int engines, int slotsPerEngine, int bytesPerWave) {
    boolean perEngine = has(Trait.SCRATCH_PER_ENGINE);
    return new Bits(0, 11).of(perEngine ? slotsPerEngine : engines * slotsPerEngine)
        | new Bits(12, perEngine ? 26 : 24).of(bytesPerWave / scratchUnit());
  }

  private int scratchUnit() {
    return has(Trait.SCRATCH_PER_ENGINE) ? 256 : 1024;
  }
}
