package org.lanescope.corefile.wave;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.lanescope.core.Architecture;
import org.lanescope.core.Dim3;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;

/**
 * Where a wave belongs, as the values of its trap temporaries say.
 *
 * @param packetSlot the place of its packet in the queue's ring, if the architecture is known
 */
public record WaveOrigin(OptionalInt packetSlot, Dim3 workgroup, int waveInGroup) {
  /** Why a wave may have no origin. */
  public static final String NOT_SET_UP = "the GPU did not record it; run with HSA_ENABLE_DEBUG=1";

  private static final Place NO_DISPATCH = Place.ttmp(6, 31, 31);

  /** {@code ttmps} gives ttmp6 to ttmp11, where they are known. */
  public static Reading<WaveOrigin> of(
      Architecture architecture, Function<Register, OptionalInt> ttmps) {
    String name = architecture.name();
    if (name.matches("gfx9[45].")) {
      return read(TrapFields.GFX94, true, ttmps);
    }
    if (name.matches("gfx90.|gfx1[01]..")) {
      return read(TrapFields.GFX9, true, ttmps);
    }
    return name.matches("gfx120.")
        ? read(TrapFields.GFX12, true, ttmps)
        : Reading.unavailable("the trap registers of " + name + " are not known");
  }

  /** The architectures that have TRAPSTS differ only in where they keep the packet. */
  public static Reading<WaveOrigin> beforeGfx12(Function<Register, OptionalInt> ttmps) {
    return read(TrapFields.GFX9, false, ttmps);
  }

  private static Reading<WaveOrigin> read(
      TrapFields fields, boolean withPacket, Function<Register, OptionalInt> ttmps) {
    if (IntStream.rangeClosed(6, 11)
        .anyMatch(index -> ttmps.apply(new Register(Register.Kind.TTMP, index)).isEmpty())) {
      return Reading.unavailable("the trap registers are missing");
    }
    ToIntFunction<Place> value =
        place -> place.bits().in(ttmps.apply(place.register()).orElseThrow());
    boolean gfx12 = fields.equals(TrapFields.GFX12);
    // On gfx12 the first mark says only whether y and z were recorded.
    List<Place> marks = fields.marks();
    if (!marks.isEmpty() && value.applyAsInt(marks.getLast()) == 0
        || !gfx12 && value.applyAsInt(NO_DISPATCH) != 0) {
      return Reading.unavailable(NOT_SET_UP);
    }
    int[] axes = fields.workgroup().stream().mapToInt(value).toArray();
    boolean flat = gfx12 && value.applyAsInt(marks.getFirst()) == 0;
    return Reading.of(
        new WaveOrigin(
            withPacket
                ? OptionalInt.of(value.applyAsInt(fields.packetSlot()))
                : OptionalInt.empty(),
            flat ? new Dim3(axes[0], 0, 0) : new Dim3(axes[0], axes[1], axes[2]),
            value.applyAsInt(fields.waveInGroup())));
  }
}
