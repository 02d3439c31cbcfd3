package org.lanescope.dbgapi.postmortem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.lanescope.codeobject.CodeObject;
import org.lanescope.codeobject.elf.Symbol;
import org.lanescope.contract.Driver;
import org.lanescope.contract.Probe;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.AllocationTracking;
import org.lanescope.core.Architecture;
import org.lanescope.core.CallTracking;
import org.lanescope.core.ControlledTarget;
import org.lanescope.core.CoreWriting;
import org.lanescope.core.DecodedInstruction;
import org.lanescope.core.Disassembler;
import org.lanescope.core.InstructionKind;
import org.lanescope.core.LoadedCodeObject;
import org.lanescope.core.Recording;
import org.lanescope.core.Register;
import org.lanescope.core.Target;
import org.lanescope.core.TargetEvent;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveLane;
import org.lanescope.core.WaveState;
import org.lanescope.isa.IsaDisassembler;
import org.lanescope.simulator.launch.Chip;
import org.lanescope.testkit.WaveKind;

/** A core of the simulator shows, through the real library, what the simulator showed. */
class SimulatorCoreTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"gfx90a,stray", "gfx1030,trap", "gfx1201,stray"})
  void aFaultIsSavedWhole(String architecture, String mode) {
    assertFaultSavedWhole(WaveKind.usual(architecture), mode);
  }

  @Tag("full")
  @ParameterizedTest
  @FieldSource("org.lanescope.testkit.WaveKind#ALL")
  void aFaultOfEachKindOfWaveIsSavedWhole(WaveKind kind) {
    assertFaultSavedWhole(kind, "stray");
  }

  private void assertFaultSavedWhole(WaveKind kind, String mode) {
    try (ControlledTarget before = Cores.simulate(Probe.executable(kind), mode)) {
      new Driver(before).runToStop();
      assertSavedWhole(before);
    }
  }

  @Test
  void callsBarriersAndEndedWavesAreSaved() {
    try (ControlledTarget before = Cores.simulate(Probe.executable(Architecture.GFX1030), "pass")) {
      Driver driver = new Driver(before);
      before.resumeAll();
      driver.await(TargetEvent.CodeObjectsChanged.class);
      LoadedCodeObject code = before.codeObjects().getFirst();
      CodeObject object = CodeObject.read("probe", code.image());
      long entry = code.loadBias() + object.symbol("probe").orElseThrow().address();
      before.insertBreakpoint(entry);
      WaveId first = driver.runToStop().id();
      before.removeBreakpoint(entry);
      List<Wave> waves = before.waves();
      waves.subList(0, 3).forEach(wave -> before.resume(wave.id()));
      waves.subList(0, 3).forEach(_ -> driver.await(TargetEvent.WaveExited.class));
      before.resume(waves.getLast().id());
      driver.advanceUntil(() -> driver.wave(waves.getLast().id()).state() == WaveState.AT_BARRIER);
      before.insertBreakpoint(code.loadBias() + object.symbol("nested").orElseThrow().address());
      waves.subList(3, 6).forEach(wave -> before.resume(wave.id()));
      WaveId called = driver.awaitStop().id();
      before.suspendAll();

      assertThat(before.wave(first)).isEmpty();
      assertThat(((CallTracking) before).returnAddresses(called)).isNotEmpty();
      assertSavedWhole(before);
    }
  }

  @Test
  void aProgramBetweenKernelsLeavesItsCodeAndNoWaves() {
    try (ControlledTarget before = Cores.simulate(Probe.executable(Architecture.GFX90A), "pass")) {
      assertThatThrownBy(() -> ((CoreWriting) before).writeCore(folder.resolve("early")))
          .hasMessageContaining("has not used the GPU");
      before.resumeAll();
      new Driver(before).await(TargetEvent.CodeObjectsChanged.class);
      before.suspendAll();
      assertSavedWhole(before);
    }
  }

  private void assertSavedWhole(Target before) {
    Path file = folder.resolve("un cœur");
    ((CoreWriting) before).writeCore(file);
    Recording.Opened opened = Cores.open(file);
    try (Target after = opened.target()) {
      assertThat(opened.remarks()).isEmpty();
      assertThat(after.agents()).isEqualTo(before.agents());
      assertThat(after.dispatches()).isEqualTo(before.dispatches());
      assertThat(after.waves()).isEqualTo(before.waves());
      assertThat(after.codeObjects())
          .map(LoadedCodeObject::origin)
          .isEqualTo(before.codeObjects().stream().map(LoadedCodeObject::origin).toList());
      assertThat(((AllocationTracking) after).allocations())
          .isEqualTo(((AllocationTracking) before).allocations())
          .allSatisfy(
              each ->
                  assertSameMemory(
                      before, after, null, Address.global(each.address()), (int) each.size()));
      before.waves().forEach(wave -> assertSameWave(before, after, wave));
    }
  }

  private static void assertSameWave(Target before, Target after, Wave wave) {
    WaveId id = wave.id();
    // Where the hardware sets the base of private memory, a core has its own scratch ring's.
    Set<Register.Kind> drivers =
        Chip.of(before.agents().getFirst().architecture()).has(Chip.Feature.ARCHITECTED_SCRATCH)
            ? Set.of(Register.Kind.TTMP, Register.Kind.FLAT_SCRATCH)
            : Set.of(Register.Kind.TTMP);
    for (Register register : before.registers(id)) {
      if (register.isVector()) {
        assertThat(after.readVector(id, register).require("It"))
            .isEqualTo(before.readVector(id, register).require("It"));
      } else if (!drivers.contains(register.kind())) {
        assertThat(after.readScalar(id, register))
            .as(register.name())
            .isEqualTo(before.readScalar(id, register));
      }
    }
    assertThat(((CallTracking) after).returnAddresses(id))
        .isEqualTo(((CallTracking) before).returnAddresses(id));
    assertSameMemory(
        before, after, new WaveLane(id, 0), new Address(AddressSpace.LOCAL, 0), 1 << 16);
    for (int lane : new int[] {0, 1, 13, wave.size() - 1}) {
      assertSameMemory(
          before,
          after,
          new WaveLane(id, lane),
          new Address(AddressSpace.PRIVATE_LANE, 0),
          1 << 17);
      assertSameMemory(
          before,
          after,
          new WaveLane(id, lane),
          new Address(AddressSpace.GENERIC, (2L << 48) + 6),
          64);
    }
  }

  private static void assertSameMemory(
      Target before, Target after, WaveLane scope, Address start, int length) {
    assertThat(after.readMemory(scope, start, length).bytes())
        .as("%s", start)
        .isNotEmpty()
        .isEqualTo(before.readMemory(scope, start, length).bytes());
  }

  @ParameterizedTest
  @CsvSource({"gfx90a,64", "gfx1201,32"})
  void theLibraryDecodesAsOurOwnDecoderDoes(String name, int lanes) {
    Architecture architecture = new Architecture(name);
    try (Target target = Cores.open(Cores.ofProbe(architecture)).target()) {
      Disassembler theirs = ((Disassembler.Provider) target).of(architecture, lanes).orElseThrow();
      Disassembler ours = IsaDisassembler.of(architecture, lanes).orElseThrow();
      Symbol nested =
          CodeObject.read("probe", target.codeObjects().getFirst().image())
              .symbol("nested")
              .orElseThrow();
      long start = target.codeObjects().getFirst().loadBias() + nested.address();
      byte[] code = target.readMemory(null, Address.global(start), (int) nested.size()).bytes();
      Set<InstructionKind> kinds = EnumSet.noneOf(InstructionKind.class);
      for (int offset = 0; offset < code.length; ) {
        DecodedInstruction decoded = theirs.decode(code, offset, start + offset);
        DecodedInstruction expected = ours.decode(code, offset, start + offset);
        // Versions of LLVM spell literals differently.
        assertThat(decoded.text().split(" ")[0]).isEqualTo(expected.text().split(" ")[0]);
        assertThat(List.of(decoded.size(), decoded.kind(), decoded.branchTarget()))
            .isEqualTo(List.of(expected.size(), expected.kind(), expected.branchTarget()));
        kinds.add(decoded.kind());
        offset += decoded.size();
      }
      assertThat(kinds)
          .contains(
              InstructionKind.BRANCH,
              InstructionKind.CALL,
              InstructionKind.INDIRECT_JUMP,
              InstructionKind.ALL_LANES_ON);
      assertThat(theirs.decode(new byte[] {-1, -1, -1, -1}, 0, 0).kind())
          .isEqualTo(InstructionKind.UNKNOWN);
    }
  }
}
