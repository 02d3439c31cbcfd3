package org.lanescope.debugger.unwind;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.lanescope.codeobject.location.Location;
import org.lanescope.codeobject.location.Machine;
import org.lanescope.codeobject.location.Space;
import org.lanescope.core.Bytes;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;

/** The rules that follow from what a function's instructions have left where. */
final class InferredRules implements FrameRules {
  private static final Location LOST =
      new Location.Undefined("the function it called did not save it");

  private final Contents contents;
  private final int clangVersion;

  /** Saved copies come first, as it is from there that the function will restore a register. */
  private final Map<Holder, Vector> vectors = new LinkedHashMap<>();

  private final Map<Holder, Scalar> scalars = new LinkedHashMap<>();

  /** A register or a stack slot, or one lane of either. */
  private interface Holder extends Function<Machine, Location> {}

  InferredRules(Contents contents, int clangVersion) {
    this.clangVersion = clangVersion;
    this.contents = contents;
    contents.slots().forEach((slot, value) -> vectors.put(now -> locate(slot, now), value));
    for (int cell = Cells.FIRST_VECTOR; cell < Cells.COUNT; cell++) {
      if (!contents.vector(cell).equals(Vector.initial(cell))) {
        vectors.put(inCell(cell), contents.vector(cell));
      }
    }
    vectors.values().removeIf(Vector.UNKNOWN::equals);
    vectors.forEach(
        (holder, value) ->
            value
                .lanes()
                .forEach(
                    (lane, held) -> scalars.put(now -> holder.apply(now).plus(lane * 4L), held)));
    for (int cell = 0; cell < contents.scalarCount(); cell++) {
      scalars.put(inCell(cell), contents.scalar(cell));
    }
  }

  private static Holder inCell(int cell) {
    Location location = Cells.location(cell);
    return _ -> location;
  }

  boolean knowsReturnAddress() {
    return scalars.containsValue(Scalar.initial(Cells.RETURN_ADDRESS))
        && scalars.containsValue(Scalar.initial(Cells.RETURN_ADDRESS + 1));
  }

  @Override
  public boolean keepsInCall(Register register) {
    return Cells.of(register)
        .filter(cell -> !Cells.survivesCalls(cell, clangVersion))
        .filter(
            cell ->
                !contents.vector(cell).lanes().isEmpty()
                    || !contents.scalar(cell).equals(Scalar.UNKNOWN))
        .isPresent();
  }

  boolean isAsOnEntry(Register register) {
    return Cells.of(register)
        .filter(cell -> contents.scalar(cell).equals(Scalar.initial(cell)))
        .isPresent();
  }

  @Override
  public Location entryRegister(Register register, Machine now) {
    int words = register.bits(now.waveSize()) / Integer.SIZE;
    int cell = register.equals(Register.PC) ? Cells.RETURN_ADDRESS : Cells.of(register).orElse(-1);
    if (cell < 0) {
      return LOST;
    }
    if (register.isVector()) {
      return vector(cell, now);
    }
    return join(words, word -> cell == Cells.EXEC ? exec(word, now) : scalar(cell + word, now));
  }

  @Override
  public Location frameAddress(Machine now) {
    return locate(new Contents.Slot(Cells.STACK_POINTER, 0), now);
  }

  /** The initial value of a cell, from any intact copy; else computed from a changed one. */
  private Location scalar(int base, Machine now) {
    Location result = LOST;
    for (Map.Entry<Holder, Scalar> held : scalars.entrySet()) {
      if (held.getValue().equals(Scalar.initial(base))) {
        result = held.getKey().apply(now);
        if (now.read(result, Integer.BYTES).isKnown()) {
          return result;
        }
      }
    }
    Location computed = computed(base, now);
    return computed.equals(LOST) ? result : computed;
  }

  /** It uses registers alone, as slots are found through it. */
  private Location computed(int base, Machine now) {
    Location result = LOST;
    for (int cell = 0; cell < contents.scalarCount(); cell++) {
      if (contents.scalar(cell) instanceof Scalar.Initial(int held, int offset) && held == base) {
        Reading<Long> value = now.read(Cells.location(cell), Integer.BYTES).unsigned();
        result = valueOf(value.map(changed -> changed - offset));
        if (value.known().isPresent()) {
          break;
        }
      }
    }
    return result;
  }

  /** A function keeps each lane that it has turned off in some mask, to turn it on again. */
  private Location exec(int half, Machine now) {
    Location copy = scalar(Cells.EXEC + half, now);
    if (!copy.equals(LOST)) {
      return copy;
    }
    return scalars.entrySet().stream()
        .filter(held -> held.getValue().half() == half)
        .map(held -> now.read(held.getKey().apply(now), Integer.BYTES).unsigned())
        .reduce((one, other) -> one.flatMap(bits -> other.map(more -> bits | more)))
        .map(InferredRules::valueOf)
        .orElse(LOST);
  }

  /** The lanes that were active at the call may have been saved, and the others left in place. */
  private Location vector(int cell, Machine now) {
    Optional<Location> whole =
        find(cell, value -> value.active() == cell && value.inactive() == cell, now);
    if (whole.isPresent()) {
      return whole.get();
    }
    Location active = find(cell, value -> value.active() == cell, now).orElse(LOST);
    Location inactive = find(cell, value -> value.inactive() == cell, now).orElse(LOST);
    Bytes exec = now.read(now.entryRegister(Register.EXEC), now.waveSize() / Byte.SIZE);
    return switch (exec.unsigned()) {
      case Reading.Known<Long>(Long mask) ->
          join(
              now.waveSize(),
              lane -> ((mask >>> lane & 1) != 0 ? active : inactive).plus(lane * 4L));
      case Reading.Unavailable<Long>(String reason) -> new Location.Undefined(reason);
    };
  }

  private Optional<Location> find(int cell, Predicate<Vector> wanted, Machine now) {
    List<Holder> holders = new ArrayList<>();
    vectors.forEach(
        (holder, value) -> {
          if (wanted.test(value)) {
            holders.add(holder);
          }
        });
    if (wanted.test(contents.vector(cell))) {
      holders.add(inCell(cell));
    }
    return holders.stream()
        .map(holder -> holder.apply(now))
        .filter(location -> !(location instanceof Location.Undefined))
        .findFirst();
  }

  private Location locate(Contents.Slot slot, Machine now) {
    long size = now.waveSize();
    return switch (now.read(computed(slot.base(), now), Integer.BYTES).unsigned()) {
      case Reading.Known<Long>(Long base) ->
          Space.PRIVATE_WAVE.at(
              (now.stackCountsWave() ? base : base * size) + slot.offset() * size);
      case Reading.Unavailable<Long>(String reason) -> new Location.Undefined(reason);
    };
  }

  private static Location join(int words, Function<Integer, Location> word) {
    return new Location.Composite(
        IntStream.range(0, words)
            .mapToObj(index -> new Location.Part(word.apply(index), Integer.SIZE))
            .toList(),
        0);
  }

  private static Location valueOf(Reading<Long> reading) {
    return switch (reading) {
      case Reading.Known<Long>(Long value) -> Location.of(value, Integer.BYTES);
      case Reading.Unavailable<Long>(String reason) -> new Location.Undefined(reason);
    };
  }
}
