package org.lanescope.corefile.wave;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.lanescope.core.Dim3;
import org.lanescope.core.Register;
import org.lanescope.core.StopReason;

/** A saved wave as its trap handler sees it: where it belongs, and why it stopped. */
public record TrapRegisters(SavedWave wave) {
  private static final Map<StopReason, Integer> TRAP_IDS =
      Map.of(
          StopReason.BREAKPOINT,
          1,
          StopReason.ASSERT_TRAP,
          2,
          StopReason.DEBUG_TRAP,
          3,
          StopReason.TRAP,
          4);

  /** Does what hardware does when it starts a wave. */
  public void place(int packetSlot, Dim3 workgroup, int waveInGroup) {
    set(fields().packetSlot(), packetSlot);
    set(fields().workgroup().get(0), workgroup.x());
    set(fields().workgroup().get(1), workgroup.y());
    set(fields().workgroup().get(2), workgroup.z());
    set(fields().waveInGroup(), waveInGroup);
    fields().marks().forEach(mark -> set(mark, 1));
  }

  public int packetSlot() {
    return get(fields().packetSlot());
  }

  public Dim3 workgroup() {
    List<Place> axes = fields().workgroup();
    return new Dim3(get(axes.get(0)), get(axes.get(1)), get(axes.get(2)));
  }

  public int waveInGroup() {
    return get(fields().waveInGroup());
  }

  /**
   * Does what the trap handler does: records the reasons, halts the wave and parks it. The pc must
   * be set first. A watchpoint must have been {@linkplain #triggerWatchpoint triggered}.
   */
  public void stop(Set<StopReason> reasons) {
    set(TrapFields.TRAP_ID, 0);
    reasons.forEach(this::raise);
    set(TrapFields.STOPPED, 1);
    set(exceptions().halt(), 1);
    if (wave.layout().has(WaveLayout.Trait.PARKS)) {
      long pc = wave.scalar(Register.PC);
      set(fields().parkedPcLow(), (int) pc);
      set(
          TrapFields.PARKED_PC_HIGH,
          (int) (pc >>> Integer.SIZE) & TrapFields.PARKED_PC_HIGH.bits().max());
    }
  }

  private void raise(StopReason reason) {
    int math = TrapFields.MATH.indexOf(reason);
    Integer trapId = TRAP_IDS.get(reason);
    Place stepped = fields().stepped();
    if (math >= 0) {
      set(exceptions().math().plus(math), 1);
      set(exceptions().mathEnabled().plus(math), 1);
    } else if (trapId != null) {
      set(TrapFields.TRAP_ID, trapId);
    } else if (reason == StopReason.MEMORY_VIOLATION || reason == StopReason.ADDRESS_ERROR) {
      set(exceptions().addressError(), 1);
      set(exceptions().pageFault(), reason == StopReason.MEMORY_VIOLATION ? 1 : 0);
    } else if (reason == StopReason.ILLEGAL_INSTRUCTION) {
      set(exceptions().illegalInstruction(), 1);
    } else if (reason == StopReason.SINGLE_STEP && stepped != null) {
      set(stepped, 1);
    }
  }

  /** Records a hit of one of the four hardware watchpoints. */
  public void triggerWatchpoint(int number) {
    set(exceptions().watches().get(number), 1);
  }

  public boolean watchesMemory() {
    return get(exceptions().watchEnabled()) != 0;
  }

  public void setWatchesMemory(boolean watches) {
    set(exceptions().watchEnabled(), watches ? 1 : 0);
  }

  /** Whether the trap handler or the debugger has stopped it. */
  public boolean isStopped() {
    return get(TrapFields.STOPPED) != 0;
  }

  public boolean isHalted() {
    return get(exceptions().halt()) != 0;
  }

  public void halt() {
    set(exceptions().halt(), 1);
  }

  /** Whether it is to trap after each instruction. */
  public boolean isStepping() {
    return get(exceptions().stepEnabled()) != 0;
  }

  private TrapFields fields() {
    return wave.layout().traps;
  }

  private TrapFields.Exceptions exceptions() {
    return fields().exceptions();
  }

  int get(Place place) {
    return place.bits().in((int) wave.scalar(place.register()));
  }

  void set(Place place, int value) {
    int others = (int) wave.scalar(place.register()) & ~place.bits().of(place.bits().max());
    wave.setScalar(place.register(), others | place.bits().of(value));
  }
}
