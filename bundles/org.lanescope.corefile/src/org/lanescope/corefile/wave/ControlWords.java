package org.lanescope.corefile.wave;

/** The two kinds of word in a control stack: a wave, and the state of the waves that follow. */
record ControlWords(WaveLayout layout) {
  static final Bits IS_EVENT = Bits.at(30);
  static final Bits IS_STATE = Bits.at(31);

  private static final int LDS_GRANULE = 512;
  private static final Bits VECTOR_GRANULES = new Bits(0, 5);
  private static final Bits SCALAR_GRANULES = new Bits(6, 8);
  private static final Bits ACCUMULATOR_START = new Bits(24, 29);
  private static final Bits WAVE32 = Bits.at(24);

  private boolean isCdna() {
    return layout.generation == Generation.CDNA;
  }

  /** How many words a state takes. */
  int stateWords() {
    return isCdna() ? 1 : 2;
  }

  int state(WaveShape shape) {
    int common =
        IS_STATE.of(1)
            | layout.generation.ldsGranules.of(Math.ceilDiv(shape.ldsBytes(), LDS_GRANULE));
    if (isCdna()) {
      int start = granules(shape.vgprs(), 4);
      return common
          | SCALAR_GRANULES.of(layout.generation.scalarSlots / 16)
          | ACCUMULATOR_START.of(start - 1)
          | VECTOR_GRANULES.of(granules(4 * start + shape.agprs(), 8) - 1);
    }
    boolean wave32 = shape.lanes() == Integer.SIZE;
    return common
        | WAVE32.of(wave32 ? 1 : 0)
        | VECTOR_GRANULES.of(granules(shape.vgprs(), wave32 ? 8 : 4) - 1);
  }

  private static int granules(int registers, int granule) {
    return Math.max(1, Math.ceilDiv(registers, granule));
  }

  WaveShape shape(int state) {
    int lds = layout.generation.ldsGranules.in(state) * LDS_GRANULE;
    int granules = VECTOR_GRANULES.in(state) + 1;
    if (isCdna()) {
      int vgprs = 4 * (ACCUMULATOR_START.in(state) + 1);
      return new WaveShape(Long.SIZE, vgprs, 8 * granules - vgprs, lds);
    }
    return WAVE32.in(state) != 0
        ? new WaveShape(Integer.SIZE, 8 * granules, 0, lds)
        : new WaveShape(Long.SIZE, 4 * granules, 0, lds);
  }

  int wave(WaveSlot slot) {
    Generation fields = layout.generation;
    int scratch =
        slot.scratchSlot() == WaveSlot.NO_SCRATCH
            ? 0
            : fields.hasScratch.of(1) | fields.scratchSlot.of(slot.scratchSlot());
    return scratch
        | layout.engine.of(slot.engine())
        | fields.firstInGroup.of(slot.firstInGroup() ? 1 : 0)
        | fields.lastInGroup.of(slot.lastInGroup() ? 1 : 0);
  }

  WaveSlot slot(int state, int wave) {
    Generation fields = layout.generation;
    return new WaveSlot(
        shape(state),
        fields.firstInGroup.in(wave) != 0,
        fields.lastInGroup.in(wave) != 0,
        layout.engine.in(wave),
        fields.hasScratch.in(wave) != 0 ? fields.scratchSlot.in(wave) : WaveSlot.NO_SCRATCH);
  }
}
