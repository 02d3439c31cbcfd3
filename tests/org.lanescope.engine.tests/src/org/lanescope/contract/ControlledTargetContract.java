package org.lanescope.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.lanescope.codeobject.CodeObject;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.Allocation;
import org.lanescope.core.AllocationTracking;
import org.lanescope.core.CallTracking;
import org.lanescope.core.ControlledTarget;
import org.lanescope.core.Disassembler;
import org.lanescope.core.LaneMask;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Program;
import org.lanescope.core.ProgramLaunch;
import org.lanescope.core.ProgramStreams;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;
import org.lanescope.core.StopReason;
import org.lanescope.core.Target;
import org.lanescope.core.TargetEvent;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveLane;
import org.lanescope.core.WavePosition;
import org.lanescope.core.WaveState;

/** What every {@link ControlledTarget} promises, on top of the {@link TargetContract}. */
public abstract class ControlledTargetContract extends TargetContract {
  private Program program;
  private ControlledTarget target;
  private Driver driver;

  /** Starts a program, with everything held. */
  protected abstract Program start(ProgramLaunch launch);

  @Override
  protected Target openAtTrap() {
    ControlledTarget trapping = start(launch("trap")).target();
    new Driver(trapping).runToStop();
    return trapping;
  }

  @AfterEach
  void endProgram() {
    if (target != null) {
      target.close();
    }
  }

  @Test
  void nothingRunsUntilItIsResumed() {
    begin("pass");

    for (int i = 0; i < 20; i++) {
      assertThat(target.advance()).isEmpty();
    }
    assertThat(target.waves()).isEmpty();
    assertThat(driver.runToExit().status()).isZero();
    assertThat(target.dispatches()).isEmpty();
  }

  @Test
  void breakpointInFreshCodeStopsItsFirstInstruction() {
    loadCode("pass");
    long entry = Probe.symbol(target, "probe");
    target.insertBreakpoint(entry);

    Wave wave = driver.runToStop();

    assertThat(wave.pc()).isEqualTo(Reading.of(entry));
    assertThat(wave.state()).isEqualTo(WaveState.STOPPED);
    assertThat(wave.reasons()).containsExactly(StopReason.BREAKPOINT);
    assertThat(wave.exec())
        .isEqualTo(wave.position().map(place -> place.launchedLanes(wave.size())));
  }

  @Test
  void eachWaveHitsABreakpointOnceAndStopsAlone() {
    loadCode("pass");
    long line = Probe.line(target, "mirror");
    target.insertBreakpoint(line);
    target.insertBreakpoint(line);
    List<Wave> stopped = new ArrayList<>(List.of(driver.awaitStop()));
    long waves =
        Probe.WORKGROUPS.volume()
            * Math.ceilDiv(Probe.WORKGROUP_SIZE.volume(), stopped.getFirst().size());

    while (stopped.size() < waves) {
      stopped.add(driver.awaitStop());
    }

    assertThat(stopped).extracting(Wave::id).doesNotHaveDuplicates();
    assertThat(stopped).extracting(Wave::pc).containsOnly(Reading.of(line));
    assertThat(driver.runToExit().status()).isZero();
  }

  @Test
  void codeReadsAsIfItHadNoBreakpoint() {
    loadCode("pass");
    Address line = Address.global(Probe.line(target, "mirror"));
    byte[] before = target.readMemory(null, line, 16).bytes();

    target.insertBreakpoint(line.offset());

    assertThat(target.readMemory(null, line, 16).bytes()).hasSize(16).isEqualTo(before);
    target.removeBreakpoint(line.offset());
    assertThat(driver.runToExit().status()).isZero();
  }

  @Test
  void stepMovesOneWaveByOneInstruction() {
    Wave wave = stopAt("pass", "mirror");
    List<Wave> others = othersThan(wave);
    long pc = wave.pc().require("pc");
    byte[] code =
        target.readMemory(null, Address.global(pc), Disassembler.MAX_INSTRUCTION_BYTES).bytes();
    long next =
        Probe.disassembler(target, architecture(), wave.size()).decode(code, 0, pc).nextAddress();
    target.insertBreakpoint(pc);

    Wave stepped = driver.step(wave.id());

    assertThat(stepped.id()).isEqualTo(wave.id());
    assertThat(stepped.pc()).isEqualTo(Reading.of(next));
    assertThat(stepped.reasons()).containsExactly(StopReason.SINGLE_STEP);
    assertThat(othersThan(wave)).isEqualTo(others);
  }

  @Test
  void waveResumedAloneReportsItsEnd() {
    Wave wave = stopAt("pass", "mirror");
    List<Wave> others = othersThan(wave);

    target.resume(wave.id());

    assertThat(driver.await(TargetEvent.WaveExited.class).wave()).isEqualTo(wave.id());
    assertThat(target.waves()).isEqualTo(others);
    assertThatThrownBy(() -> target.step(wave.id())).isInstanceOf(LanescopeException.class);
  }

  @Test
  void stepOverABarrierEndsWhenTheWorkgroupHasArrived() {
    Wave wave = stopAt("pass", "fill");
    WavePosition position = wave.position().require("position");
    target.resume(wave.id());
    driver.advanceUntil(() -> driver.wave(wave.id()).state() == WaveState.AT_BARRIER);
    target.suspendAll();
    Wave waiting = driver.wave(wave.id());
    assertThat(waiting.state()).isEqualTo(WaveState.AT_BARRIER);

    target.step(wave.id());
    assertThat(target.advance()).isEmpty();
    othersThan(wave).stream()
        .filter(other -> other.position().require("position").sharesWorkgroupWith(position))
        .forEach(other -> target.resume(other.id()));

    Wave passed = driver.awaitStopAmongExits();
    assertThat(passed.id()).isEqualTo(wave.id());
    assertThat(passed.reasons()).containsExactly(StopReason.SINGLE_STEP);
    assertThat(passed.pc()).isEqualTo(waiting.pc().map(pc -> pc + Integer.BYTES));
  }

  @Test
  void endlessKernelIsSuspendedAndEndsAfterAWriteToMemory() {
    loadCode("spin");
    driver.advanceUntil(() -> !target.waves().isEmpty());
    assertThat(target.waves()).extracting(Wave::state).contains(WaveState.RUNNING);

    target.suspendAll();

    assertThat(target.waves())
        .isNotEmpty()
        .allSatisfy(
            wave -> {
              assertThat(wave.state()).isNotEqualTo(WaveState.RUNNING);
              assertThat(wave.reasons()).isEmpty();
            });
    target.writeMemory(null, Address.global(Probe.symbol(target, "marker")), Dwords.bytes(0));
    assertThat(driver.runToExit().status()).isZero();
  }

  @Test
  void registersCanBeWritten() {
    WaveId wave = stopAt("pass", "mirror").id();
    int[] expected = target.readVector(wave, Register.vgpr(1)).require("v1");
    expected[5] = -77;

    target.writeScalar(wave, Register.sgpr(9), 0xfedc_ba98L);
    target.writeScalar(wave, Register.EXEC, 0b101);
    target.writeVector(new WaveLane(wave, 5), Register.vgpr(1), -77);

    assertThat(target.readScalar(wave, Register.sgpr(9))).isEqualTo(Reading.of(0xfedc_ba98L));
    assertThat(driver.wave(wave).exec().map(LaneMask::bits)).isEqualTo(Reading.of(0b101L));
    assertThat(target.readVector(wave, Register.vgpr(1)).require("v1")).isEqualTo(expected);
  }

  @Test
  void writeToLdsChangesTheProgramsResult() {
    Wave wave = stopAt("pass", "mirror");
    int cell =
        (int) Probe.WORKGROUP_SIZE.volume()
            - 1
            - wave.position().require("position").waveInGroup() * wave.size();

    target.writeMemory(
        new WaveLane(wave.id(), 0),
        new Address(AddressSpace.LOCAL, cell * Integer.BYTES),
        Dwords.bytes(-1));

    assertThat(driver.runToExit().status()).as("the count of wrong results").isEqualTo(1);
  }

  @Test
  void refusedWritesChangeNothing() {
    WaveLane lane = new WaveLane(stopAt("pass", "mirror").id(), 0);
    Address lds = new Address(AddressSpace.LOCAL, 0);

    assertThatThrownBy(() -> target.writeMemory(lane, lds, new byte[1 << 17]))
        .isInstanceOf(LanescopeException.class);
    assertThatThrownBy(() -> target.writeMemory(null, Address.global(0), new byte[1]))
        .isInstanceOf(LanescopeException.class);
    assertThatThrownBy(() -> target.writeScalar(lane.wave(), Register.sgpr(500), 0))
        .isInstanceOf(LanescopeException.class);
    assertThatThrownBy(() -> target.writeVector(new WaveLane(lane.wave(), 64), Register.vgpr(0), 0))
        .isInstanceOf(LanescopeException.class);
    assertThat(driver.runToExit().status()).isZero();
  }

  @Test
  void resumingAFaultedWaveEndsTheProgram() {
    begin("stray");

    assertThat(driver.runToStop().reasons()).containsExactly(StopReason.MEMORY_VIOLATION);
    assertThat(driver.runToExit().status()).as("SIGABRT").isEqualTo(134);
    assertThat(target.waves()).isEmpty();
  }

  @Test
  void programThatIsKilledWhileWavesRunExits() {
    loadCode("spin");
    driver.advanceUntil(() -> !target.waves().isEmpty());

    ProcessHandle.of(program.pid()).orElseThrow().destroyForcibly();

    assertThat(driver.await(TargetEvent.Exited.class).exit().status()).as("SIGKILL").isEqualTo(137);
    assertThat(target.waves()).isEmpty();
  }

  @Test
  void closingEndsTheProgram() {
    stopAt("pass", "mirror");
    ProcessHandle process = ProcessHandle.of(program.pid()).orElseThrow();

    target.close();

    assertThat(process.onExit()).succeedsWithin(Duration.ofMinutes(1));
  }

  @Test
  void trackedCallsAreTheOpenOnes() {
    WaveId wave = stopAt("pass", "deepest").id();
    assumeTrue(target instanceof CallTracking, "This target does not track calls.");
    CodeObject code = Probe.code(target);
    long bias = Probe.loaded(target).loadBias();

    List<Long> returns = ((CallTracking) target).returnAddresses(wave);

    assertThat(returns)
        .hasSize(Probe.NESTED_CALLS)
        .map(address -> code.functionAt(address - bias).orElseThrow().name())
        .containsExactly("nested", "nested", "nested", "probe");
    target.insertBreakpoint(returns.getLast());
    target.resume(wave);
    assertThat(driver.awaitStop().pc()).isEqualTo(Reading.of(returns.getLast()));
    assertThat(((CallTracking) target).returnAddresses(wave)).isEmpty();
  }

  @Test
  void trackedAllocationsHaveTheirExactSizes() {
    stopAt("pass", "mirror");
    assumeTrue(target instanceof AllocationTracking, "This target does not track allocations.");

    List<Allocation> allocations = ((AllocationTracking) target).allocations();

    assertThat(allocations).extracting(Allocation::address).isSorted();
    assertThat(allocations)
        .contains(new Allocation(Probe.symbol(target, "marker"), Integer.BYTES, "marker"));
    assertThat(allocations)
        .extracting(Allocation::size)
        .containsExactlyInAnyOrder(
            (long) Integer.BYTES,
            Probe.WORKGROUPS.volume() * Probe.WORKGROUP_SIZE.volume() * Integer.BYTES);
  }

  private ProgramLaunch launch(String mode) {
    Path executable = Probe.executable(kind());
    ProgramStreams streams =
        new ProgramStreams.Piped(new ByteArrayOutputStream(), new ByteArrayOutputStream());
    return new ProgramLaunch(
        List.of(executable.toString(), mode),
        executable.getParent(),
        System.getenv(),
        null,
        0,
        streams);
  }

  private void begin(String mode) {
    program = start(launch(mode));
    target = program.target();
    driver = new Driver(target);
  }

  /** Runs until the probe's code is loaded, and leaves everything resumed. */
  private void loadCode(String mode) {
    begin(mode);
    target.resumeAll();
    do {
      driver.await(TargetEvent.CodeObjectsChanged.class);
    } while (Probe.find(target).isEmpty());
  }

  /** Holds everything once a wave has reached the line. No breakpoint is left. */
  private Wave stopAt(String mode, String marker) {
    loadCode(mode);
    long line = Probe.line(target, marker);
    target.insertBreakpoint(line);
    Wave wave = driver.runToStop();
    target.removeBreakpoint(line);
    return wave;
  }

  private List<Wave> othersThan(Wave wave) {
    return target.waves().stream().filter(other -> !other.id().equals(wave.id())).toList();
  }
}
