package org.lanescope.corefile.wave;

import java.util.Map;
import org.lanescope.core.Register;

/** What the architectures of one generation share: the control stack's words and the registers. */
enum Generation {
  CDNA(
      new Bits(9, 16),
      new Bits(0, 8),
      15,
      17,
      16,
      112,
      102,
      Map.of(
          Register.Kind.STATUS,
          5,
          Register.Kind.TRAPSTS,
          6,
          Register.Kind.XNACK_MASK,
          7,
          Register.Kind.MODE,
          9)),
  RDNA(
      new Bits(10, 17),
      new Bits(0, 9),
      11,
      12,
      29,
      128,
      106,
      Map.of(
          Register.Kind.STATUS,
          5,
          Register.Kind.TRAPSTS,
          6,
          Register.Kind.MODE,
          8,
          Register.Kind.FLAT_SCRATCH,
          9)),
  RDNA4(
      new Bits(10, 17),
      new Bits(0, 9),
      11,
      12,
      29,
      128,
      106,
      Map.of(
          Register.Kind.STATE_PRIV,
          5,
          Register.Kind.EXCP_FLAG_PRIV,
          6,
          Register.Kind.MODE,
          8,
          Register.Kind.FLAT_SCRATCH,
          9,
          Register.Kind.EXCP_FLAG_USER,
          11,
          Register.Kind.TRAP_CTRL,
          12,
          Register.Kind.STATUS,
          13));

  final Bits ldsGranules;
  final Bits scratchSlot;
  final Bits hasScratch;
  final Bits firstInGroup;
  final Bits lastInGroup;
  final int scalarSlots;
  final int sgprs;

  /** Where registers lie among the 16 hardware words, after m0, pc and exec. */
  final Map<Register.Kind, Integer> hardwareWords;

  Generation(
      Bits ldsGranules,
      Bits scratchSlot,
      int hasScratch,
      int firstInGroup,
      int lastInGroup,
      int scalarSlots,
      int sgprs,
      Map<Register.Kind, Integer> hardwareWords) {
    this.ldsGranules = ldsGranules;
    this.scratchSlot = scratchSlot;
    this.hasScratch = Bits.at(hasScratch);
    this.firstInGroup = Bits.at(firstInGroup);
    this.lastInGroup = Bits.at(lastInGroup);
    this.scalarSlots = scalarSlots;
    this.sgprs = sgprs;
    this.hardwareWords = hardwareWords;
  }
}
