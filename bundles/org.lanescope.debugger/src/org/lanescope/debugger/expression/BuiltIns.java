package org.lanescope.debugger.expression;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.lanescope.codeobject.types.Struct;
import org.lanescope.codeobject.types.Type;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.Dim3;
import org.lanescope.core.Dispatch;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;
import org.lanescope.core.WavePosition;

/** The names that need no debug information: HIP's coordinates, C++'s constants and registers. */
final class BuiltIns {
  private static final Type DIM3 = dim3();
  private static final Map<String, Term> TERMS =
      Map.of(
          "threadIdx", coordinates("threadIdx", false, BuiltIns::workItem),
          "blockIdx",
              coordinates("blockIdx", true, lane -> position(lane).map(WavePosition::workgroup)),
          "blockDim",
              coordinates(
                  "blockDim", true, lane -> position(lane).map(WavePosition::workgroupSize)),
          "gridDim", coordinates("gridDim", true, BuiltIns::grid),
          "warpSize",
              new Term.Computed(Types.INT, ScalarType.INT, true, lane -> lane.site().wave().size()),
          "true", Term.Computed.constant(Types.of(ScalarType.BOOL), ScalarType.BOOL, 1),
          "false", Term.Computed.constant(Types.of(ScalarType.BOOL), ScalarType.BOOL, 0),
          "nullptr",
              Term.Computed.constant(
                  Types.pointer(Type.VOID, AddressSpace.GENERIC), ScalarType.UNSIGNED_LONG, 0));

  static final Term LANE =
      new Term.Computed(Types.INT, ScalarType.INT, false, lane -> lane.waveLane().lane());
  static final Term WAVE =
      new Term.Computed(
          Types.of(ScalarType.LONG),
          ScalarType.LONG,
          true,
          lane -> lane.site().wave().id().value());

  private BuiltIns() {}

  static Optional<Term> named(String name) {
    return Optional.ofNullable(TERMS.get(name));
  }

  static Set<String> names() {
    return TERMS.keySet();
  }

  /** A register as it is in the focused frame. */
  static Term.Computed register(Register register, int waveSize) {
    Value zero = Value.ofRegister(register, waveSize, 0);
    String name = "$" + register;
    return Term.Computed.of(
        Types.of(zero),
        zero.type(),
        !register.isVector(),
        lane -> Unavailable.require(lane.site().read(register, lane.index()), name));
  }

  private static Type dim3() {
    Type axis = Types.of(ScalarType.UNSIGNED_INT);
    List<Struct.Member> members =
        IntStream.range(0, 3)
            .mapToObj(index -> Members.plain(Members.AXES.get(index), axis, index * axis.size()))
            .toList();
    return new Struct(
        "dim3",
        false,
        3 * axis.size(),
        () -> new Struct.Layout(List.of(), members, List.of(), null));
  }

  private static Term coordinates(
      String name, boolean uniform, Function<Lane, Reading<Dim3>> reader) {
    return new Term.Stored(
        DIM3,
        uniform,
        lane -> {
          Dim3 value = Unavailable.require(reader.apply(lane), name);
          if (!value.isKnown()) {
            throw new Unavailable(name, "the target does not know it");
          }
          ByteBuffer bytes = ByteBuffer.allocate((int) DIM3.size()).order(ByteOrder.LITTLE_ENDIAN);
          return new Place.Temporary(
              bytes.putInt(value.x()).putInt(value.y()).putInt(value.z()).array());
        });
  }

  private static Reading<WavePosition> position(Lane lane) {
    return lane.site().wave().position();
  }

  private static Reading<Dim3> workItem(Lane lane) {
    return position(lane)
        .flatMap(
            position ->
                position.workgroupSize().isKnown()
                    ? position
                        .workItem(lane.index(), lane.site().wave().size())
                        .map(Reading::of)
                        .orElseGet(() -> Reading.unavailable("the lane has no work-item"))
                    : Reading.unavailable("the target does not know the size of the workgroup"));
  }

  private static Reading<Dim3> grid(Lane lane) {
    return position(lane)
        .map(
            position ->
                lane.site().inspector().target().dispatches().stream()
                    .filter(dispatch -> dispatch.id().equals(position.dispatch()))
                    .map(Dispatch::workgroups)
                    .findFirst()
                    .orElse(Dim3.UNKNOWN));
  }
}
