package org.lanescope.rig;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lanescope.core.Register;
import org.lanescope.core.StopReason;
import org.lanescope.core.WavePosition;
import org.lanescope.corefile.wave.SavedWave;
import org.lanescope.corefile.wave.TrapRegisters;
import org.lanescope.corefile.wave.WaveLayout;
import org.lanescope.isa.Operand;
import org.lanescope.simulator.launch.Chip;
import org.lanescope.simulator.wave.Wavefront;

/** A resident wave: the simulator's registers, and those that only traps and debuggers use. */
final class HardwareWave {
  private static final Register STATUS = new Register(Register.Kind.STATUS, 0);
  private static final long EXEC_IS_ZERO = 1 << 9;
  private static final long VCC_IS_ZERO = 1 << 10;
  private static final Register MODE = new Register(Register.Kind.MODE, 0);
  private static final Register FLAT_SCRATCH = new Register(Register.Kind.FLAT_SCRATCH, 0);
  private static final int TTMPS = 16;
  private static final long NOWHERE = -1;

  private final Chip chip;
  private final Wavefront registers;
  private final WavePosition position;
  private final int scratchSlot;
  private final Map<Register, Long> trapState = new HashMap<>();

  /** A trap is written into the trap registers when the wave is next saved. */
  private Set<StopReason> trapReasons = Set.of();

  private List<Integer> watchHits = List.of();
  private boolean halted;
  private boolean stepping;
  private boolean watching;
  private long barrier = NOWHERE;

  HardwareWave(Chip chip, Wavefront registers, WavePosition position, int scratchSlot) {
    this.chip = chip;
    this.registers = registers;
    this.position = position;
    this.scratchSlot = scratchSlot;
  }

  void applyLaunchModes(Debugger debugger) {
    halted = debugger.haltsNewWaves;
    watching = debugger.newWavesWatch;
  }

  Wavefront registers() {
    return registers;
  }

  int scratchSlot() {
    return scratchSlot;
  }

  boolean isStepping() {
    return stepping;
  }

  boolean isWatching() {
    return watching;
  }

  boolean canRun() {
    return !halted && !waitsAtBarrier();
  }

  /** A wave that was halted at a barrier has to execute it again, so it does not count. */
  boolean waitsAtBarrier() {
    return !halted && registers.pc() == barrier;
  }

  void arriveAtBarrier() {
    barrier = registers.pc();
  }

  void passBarrier() {
    registers.jump(barrier + Integer.BYTES);
    barrier = NOWHERE;
  }

  void trap(StopReason reason, List<Integer> watchpoints) {
    trapReasons = Set.of(reason);
    watchHits = watchpoints;
    halted = true;
  }

  void save(SavedWave saved, int packetSlot) {
    trapRegisters(saved.layout())
        .forEach(each -> saved.setScalar(each, trapState.getOrDefault(each, 0L)));
    for (int i = 0; i < chip.sgprs(); i++) {
      saved.setScalar(Register.sgpr(i), registers.scalar(i));
    }
    forEachVector((register, index) -> saved.setVector(register, registers.lanesOf(index)));
    saved.setScalar(Register.PC, registers.pc());
    saved.setScalar(Register.EXEC, registers.exec());
    saved.setScalar(Register.VCC, registers.vcc());
    saved.setScalar(Register.SCC, registers.scc() ? 1 : 0);
    saved.setScalar(Register.M0, registers.m0());
    saved.setScalar(MODE, registers.mode());
    saved.setScalar(FLAT_SCRATCH, chip.flatScratch(registers));
    saveZeroFlags(saved);
    saveTrap(saved.traps(), packetSlot);
  }

  /** ROCdbgapi emulates a branch that is stepped, and takes its condition from these bits. */
  private void saveZeroFlags(SavedWave saved) {
    long flags =
        (registers.exec() == 0 ? EXEC_IS_ZERO : 0) | (registers.vcc() == 0 ? VCC_IS_ZERO : 0);
    saved.setScalar(STATUS, saved.scalar(STATUS) & ~(EXEC_IS_ZERO | VCC_IS_ZERO) | flags);
  }

  private void saveTrap(TrapRegisters traps, int packetSlot) {
    traps.place(packetSlot, position.workgroup(), position.waveInGroup());
    traps.setWatchesMemory(watching);
    watchHits.forEach(traps::triggerWatchpoint);
    if (!trapReasons.isEmpty()) {
      traps.stop(trapReasons);
    } else if (halted) {
      traps.halt();
    }
    trapReasons = Set.of();
    watchHits = List.of();
  }

  void restore(SavedWave saved) {
    trapRegisters(saved.layout()).forEach(each -> trapState.put(each, saved.scalar(each)));
    for (int i = 0; i < chip.sgprs(); i++) {
      registers.setScalar(i, (int) saved.scalar(Register.sgpr(i)));
    }
    forEachVector(
        (register, index) ->
            System.arraycopy(
                saved.vector(register), 0, registers.vector(index), 0, registers.size()));
    registers.jump(saved.scalar(Register.PC));
    registers.setExec(saved.scalar(Register.EXEC));
    registers.setMask(Operand.Scalar.VCC, saved.scalar(Register.VCC));
    registers.setScc(saved.scalar(Register.SCC) != 0);
    registers.setScalar(Operand.Scalar.M0, (int) saved.scalar(Register.M0));
    registers.setMode((int) saved.scalar(MODE));
    chip.setFlatScratch(registers, saved.scalar(FLAT_SCRATCH));
    halted = saved.traps().isHalted();
    stepping = saved.traps().isStepping();
    watching = saved.traps().watchesMemory();
    barrier = waitsAtBarrier() ? barrier : NOWHERE;
  }

  private static Stream<Register> trapRegisters(WaveLayout layout) {
    Stream<Register.Kind> flags =
        layout == WaveLayout.GFX1201
            ? Stream.of(
                Register.Kind.STATUS,
                Register.Kind.STATE_PRIV,
                Register.Kind.EXCP_FLAG_PRIV,
                Register.Kind.EXCP_FLAG_USER,
                Register.Kind.TRAP_CTRL)
            : Stream.of(Register.Kind.STATUS, Register.Kind.TRAPSTS);
    return Stream.concat(
        flags.map(kind -> new Register(kind, 0)),
        IntStream.range(0, TTMPS).mapToObj(i -> new Register(Register.Kind.TTMP, i)));
  }

  private void forEachVector(ObjIntConsumer<Register> action) {
    for (int i = 0; i < registers.shape().vgprs(); i++) {
      action.accept(Register.vgpr(i), i);
    }
    for (int i = 0; i < registers.shape().agprs(); i++) {
      action.accept(new Register(Register.Kind.AGPR, i), Wavefront.FIRST_AGPR + i);
    }
  }
}
