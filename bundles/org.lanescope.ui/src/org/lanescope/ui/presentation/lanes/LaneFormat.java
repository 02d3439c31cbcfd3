package org.lanescope.ui.presentation.lanes;

import org.lanescope.ui.presentation.grid.ValueFormat;

/** A way to read a lane's element of one register, or of a register and the next. */
public enum LaneFormat {
  HEX("Hex", ValueFormat.HEX32),
  SIGNED("Signed", ValueFormat.I32),
  UNSIGNED("Unsigned", ValueFormat.U32),
  F16("f16, Both Halves", ValueFormat.F16),
  BF16("bf16, Both Halves", ValueFormat.BF16),
  F32("f32", ValueFormat.F32),
  PAIR_HEX("Pair as Hex", ValueFormat.HEX64),
  PAIR_SIGNED("Pair as Signed", ValueFormat.I64),
  PAIR_UNSIGNED("Pair as Unsigned", ValueFormat.U64),
  F64("Pair as f64", ValueFormat.F64);

  private static final long HIGH_HALF = 0xffff0000L;

  private final String title;
  private final ValueFormat element;

  LaneFormat(String title, ValueFormat element) {
    this.title = title;
    this.element = element;
  }

  /** The name in a menu. */
  public String title() {
    return title;
  }

  /** The name in the head of a column. */
  public String label() {
    return element.family() == ValueFormat.Family.HEX ? "hex" : element.label();
  }

  public boolean isPair() {
    return element.bytes() == Long.BYTES;
  }

  String text(long bits) {
    return isPacked()
        ? element.text(bits) + ", " + element.text(bits >>> Short.SIZE)
        : element.text(bits);
  }

  String literal(long bits) {
    return isPacked() ? text(bits) : element.literal(bits);
  }

  boolean hasNaN(long bits) {
    return element.isNaN(bits) || (isPacked() && element.isNaN(bits >>> Short.SIZE));
  }

  /** A packed register takes "low, high"; one value alone leaves the high half as it was. */
  long parse(String typed, long oldBits) {
    if (!isPacked()) {
      return element.parse(typed);
    }
    String[] halves = typed.split(",", 2);
    long low = parseHalf(halves[0], oldBits & ~HIGH_HALF);
    long oldHigh = oldBits >>> Short.SIZE;
    return (halves.length == 1 ? oldHigh : parseHalf(halves[1], oldHigh)) << Short.SIZE | low;
  }

  /** A half whose text was left alone keeps its bits, of which "NaN" does not tell all. */
  private long parseHalf(String typed, long oldBits) {
    return typed.strip().equals(element.text(oldBits)) ? oldBits : element.parse(typed);
  }

  private boolean isPacked() {
    return element.bytes() == Short.BYTES;
  }
}
