package org.lanescope.corefile.wave;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Register;
import org.lanescope.core.StopReason;

/**
 * Where hardware and the trap handler keep what they know of a wave.
 *
 * @param packetSlot the place of the wave's packet in its queue's ring
 * @param marks bits that say that the fields are set up
 * @param stepped null where a finished step is told only by the changed pc
 */
record TrapFields(
    Place packetSlot,
    List<Place> workgroup,
    Place waveInGroup,
    List<Place> marks,
    Place parkedPcLow,
    @Nullable Place stepped,
    Exceptions exceptions) {
  /**
   * The bits of the status registers.
   *
   * @param math the first of seven bits, in the order of {@link #MATH}; likewise their enables
   */
  record Exceptions(
      Place scc,
      Place halt,
      Place stepEnabled,
      Place math,
      Place mathEnabled,
      Place addressError,
      Place pageFault,
      Place illegalInstruction,
      List<Place> watches,
      Place watchEnabled) {}

  static final List<StopReason> MATH =
      List.of(
          StopReason.FP_INVALID_OPERATION,
          StopReason.FP_INPUT_DENORMAL,
          StopReason.FP_DIVIDE_BY_0,
          StopReason.FP_OVERFLOW,
          StopReason.FP_UNDERFLOW,
          StopReason.FP_INEXACT,
          StopReason.INT_DIVIDE_BY_0);
  static final Place TRAP_ID = Place.ttmp(6, 25, 28);
  static final Place STOPPED = Place.ttmp(6, 30, 30);
  static final Place PARKED_PC_HIGH = Place.ttmp(11, 7, 22);

  private static final Exceptions TRAPSTS =
      new Exceptions(
          Place.of(Register.Kind.STATUS, 0),
          Place.of(Register.Kind.STATUS, 13),
          Place.of(Register.Kind.MODE, 11),
          trapsts(0),
          Place.of(Register.Kind.MODE, 12),
          trapsts(8),
          trapsts(28),
          trapsts(11),
          List.of(trapsts(7), trapsts(12), trapsts(13), trapsts(14)),
          Place.of(Register.Kind.MODE, 19));
  private static final Exceptions FLAGS =
      new Exceptions(
          Place.of(Register.Kind.STATE_PRIV, 9),
          Place.of(Register.Kind.STATE_PRIV, 14),
          Place.of(Register.Kind.TRAP_CTRL, 9),
          Place.of(Register.Kind.EXCP_FLAG_USER, 0),
          Place.of(Register.Kind.TRAP_CTRL, 0),
          flag(4),
          flag(12),
          flag(6),
          List.of(flag(0), flag(1), flag(2), flag(3)),
          Place.of(Register.Kind.TRAP_CTRL, 7));

  static final TrapFields GFX9 = beforeGfx12(Place.ttmp(6, 0, 24), List.of(), null);
  static final TrapFields GFX94 =
      beforeGfx12(Place.ttmp(11, 6, 30), List.of(Place.ttmp(11, 31, 31)), trapsts(25));
  static final TrapFields GFX11 = beforeGfx12(Place.ttmp(6, 0, 24), List.of(), trapsts(20));
  static final TrapFields GFX12 =
      new TrapFields(
          Place.ttmp(8, 0, 24),
          List.of(whole(9), Place.ttmp(7, 0, 15), Place.ttmp(7, 16, 31)),
          Place.ttmp(8, 25, 29),
          List.of(Place.ttmp(8, 30, 30), Place.ttmp(8, 31, 31)),
          whole(10),
          flag(11),
          FLAGS);

  private static TrapFields beforeGfx12(
      Place packetSlot, List<Place> marks, @Nullable Place stepped) {
    return new TrapFields(
        packetSlot,
        List.of(whole(8), whole(9), whole(10)),
        Place.ttmp(11, 0, 5),
        marks,
        whole(7),
        stepped,
        TRAPSTS);
  }

  private static Place whole(int ttmp) {
    return Place.ttmp(ttmp, 0, 31);
  }

  private static Place trapsts(int bit) {
    return Place.of(Register.Kind.TRAPSTS, bit);
  }

  private static Place flag(int bit) {
    return Place.of(Register.Kind.EXCP_FLAG_PRIV, bit);
  }
}
