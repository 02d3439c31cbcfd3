package org.lanescope.debugger;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.CodeLocation;
import org.lanescope.core.LaneMask;
import org.lanescope.core.MaskSample;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;
import org.lanescope.core.Target;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;

/**
 * Remembers the scalar registers of the focused workgroup's waves at the last stops, so that any of
 * them can later be followed as a mask.
 */
public final class MaskHistory {
  private static final int STOPS_KEPT = 32;

  private final Inspector inspector;
  private final Map<WaveId, Deque<Moment>> moments = new HashMap<>();
  private long lastStop;

  private record Moment(
      long stop,
      CodeLocation location,
      long pc,
      int waveSize,
      Map<Register, Reading<Long>> scalars,
      @Nullable Register savedExec) {
    MaskSample sample(Register register) {
      boolean spilling = register.equals(Register.EXEC) && savedExec != null;
      return new MaskSample(
          stop, location, mask(spilling ? Objects.requireNonNull(savedExec) : register), spilling);
    }

    private Reading<LaneMask> mask(Register register) {
      Reading<Long> low = scalar(register);
      if (register.bits(waveSize) >= waveSize) {
        return low.map(bits -> new LaneMask(bits, waveSize));
      }
      return switch (scalar(new Register(register.kind(), register.index() + 1))) {
        case Reading.Known<Long>(Long high) ->
            low.map(bits -> new LaneMask(high << Integer.SIZE | bits, waveSize));
        case Reading.Unavailable<Long>(String reason) -> Reading.unavailable(reason);
      };
    }

    private Reading<Long> scalar(Register register) {
      return scalars.getOrDefault(
          register, Reading.unavailable("the wave has no scalar register " + register));
    }

    boolean isSameStateAs(Moment other) {
      return pc == other.pc && scalars.equals(other.scalars);
    }
  }

  MaskHistory(Inspector inspector) {
    this.inspector = inspector;
  }

  void record(long stop, @Nullable WaveId focused) {
    lastStop = stop;
    moments.keySet().removeIf(id -> inspector.target().wave(id).isEmpty());
    if (focused == null) {
      return;
    }
    for (Wave wave : inspector.workgroupOf(inspector.wave(focused))) {
      Deque<Moment> past = moments.computeIfAbsent(wave.id(), _ -> new ArrayDeque<>());
      now(wave).ifPresent(now -> append(past, now));
    }
  }

  /** The mask at each stop at which the wave had changed, oldest first, ending with the present. */
  public List<MaskSample> of(Wave wave, Register register) {
    Deque<Moment> past = new ArrayDeque<>(moments.getOrDefault(wave.id(), new ArrayDeque<>()));
    now(wave).ifPresent(now -> append(past, now));
    return past.stream().map(moment -> moment.sample(register)).toList();
  }

  public Reading<LaneMask> present(Wave wave, Register register) {
    return now(wave)
        .map(now -> now.sample(register).mask())
        .orElse(Reading.unavailable("the wave's pc is unavailable"));
  }

  private static void append(Deque<Moment> past, Moment now) {
    Moment last = past.peekLast();
    if (last != null && last.isSameStateAs(now)) {
      return;
    }
    // The user edited a register: that is no new step.
    if (last != null && last.stop() == now.stop()) {
      past.removeLast();
    }
    past.addLast(now);
    if (past.size() > STOPS_KEPT) {
      past.removeFirst();
    }
  }

  private Optional<Moment> now(Wave wave) {
    Target target = inspector.target();
    return inspector
        .stacks()
        .locationOf(wave)
        .map(
            location -> {
              Map<Register, Reading<Long>> scalars = new HashMap<>();
              for (Register register : target.registers(wave.id())) {
                if (!register.isVector()) {
                  scalars.put(register, target.readScalar(wave.id(), register));
                }
              }
              long pc = wave.pc().require("The pc");
              return new Moment(
                  lastStop,
                  location,
                  pc,
                  wave.size(),
                  scalars,
                  inspector.code().savedExecAt(pc).orElse(null));
            });
  }
}
