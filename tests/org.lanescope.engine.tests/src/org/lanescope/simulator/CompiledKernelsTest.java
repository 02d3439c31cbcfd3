package org.lanescope.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.lanescope.contract.Driver;
import org.lanescope.core.CallTracking;
import org.lanescope.core.ControlledTarget;
import org.lanescope.core.ProgramExit;
import org.lanescope.core.ProgramLaunch;
import org.lanescope.core.ProgramStreams;
import org.lanescope.core.StopReason;
import org.lanescope.core.Wave;
import org.lanescope.simulator.host.SimulatedProgram;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Hip;
import org.lanescope.testkit.Llvm;
import org.lanescope.testkit.WaveKind;

/** Compiled HIP code that leans on the launch ABI and the memories, checked against the CPU. */
class CompiledKernelsTest {
  private static final Hip FEATURES = Hip.fixture("simulator/features.hip");

  private final ByteArrayOutputStream output = new ByteArrayOutputStream();

  @ParameterizedTest
  @CsvSource({"gfx90a, 0", "gfx90a, 2", "gfx1030, 0", "gfx1030, 2"})
  void agreesWithTheCpu(String architecture, int level) {
    assertPasses(FEATURES.arch(architecture).optimize(level));
  }

  @Tag("full")
  @ParameterizedTest
  @FieldSource("org.lanescope.testkit.WaveKind#ALL")
  void agreesWithTheCpuForEachKindOfWave(WaveKind kind) {
    assertPasses(FEATURES.wave(kind).optimize(0));
    assertPasses(FEATURES.wave(kind).optimize(2));
  }

  @Tag("full")
  @ParameterizedTest
  @CsvSource({
    "V22, gfx90a, 0, -mcode-object-version=6",
    "V22, gfx1030, 2, -mcode-object-version=6",
    "V19, gfx90a, 0, -mcode-object-version=4",
    "V19, gfx942, 2, -mllvm=-amdgpu-kernarg-preload-count=8",
    "V22, gfx942, 2, -mllvm=-amdgpu-kernarg-preload-count=8"
  })
  void agreesWithTheCpuUnderOtherConventions(
      Llvm llvm, String architecture, int level, String flag) {
    assertPasses(FEATURES.with(llvm).arch(architecture).optimize(level).flags(flag));
  }

  @Test
  void endlessRecursionOverflowsTheStack() {
    try (ControlledTarget target =
        start(FEATURES.arch("gfx90a").optimize(0).executable().toString(), "overflow")) {
      Wave wave = new Driver(target).runToStop();

      assertThat(wave.reasons()).containsExactly(StopReason.MEMORY_VIOLATION);
      assertThat(wave.fault().description()).contains("stack overflow");
      assertThat(((CallTracking) target).returnAddresses(wave.id())).hasSizeGreaterThan(300);
    }
  }

  private void assertPasses(Hip build) {
    output.reset();
    try (ControlledTarget target = start(build.executable().toString())) {
      assertThat(new Driver(target).runToExit()).isEqualTo(new ProgramExit(0, null));
      assertThat(output.toString(StandardCharsets.UTF_8)).isEqualTo("done\n");
    }
  }

  private ControlledTarget start(String... command) {
    ProgramStreams streams = new ProgramStreams.Piped(output, output);
    return SimulatedProgram.start(
            new ProgramLaunch(List.of(command), Checkout.root(), System.getenv(), null, 0, streams))
        .target();
  }
}
