package org.lanescope.simulator.speed;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lanescope.contract.Driver;
import org.lanescope.core.ProgramLaunch;
import org.lanescope.core.ProgramStreams;
import org.lanescope.simulator.SimulatedTarget;
import org.lanescope.simulator.host.SimulatedProgram;
import org.lanescope.testkit.Checkout;

/** The benchmark's kernels give the CPU's results in a plain run. */
class BenchmarkKernelsTest {
  @ParameterizedTest
  @CsvSource({"product, 128", "reduction, 131072", "stencil, 512", "divergent, 131072"})
  void agreeWithTheCpu(String kernel, String size) {
    var output = new ByteArrayOutputStream();
    List<String> command = List.of(Contestants.hip(2).executable().toString(), kernel, size, "1");
    ProgramStreams streams = new ProgramStreams.Piped(output, output);
    var launch = new ProgramLaunch(command, Checkout.root(), System.getenv(), null, 0, streams);
    try (SimulatedTarget target = SimulatedProgram.start(launch).target()) {
      target.useAllCores();

      assertThat(new Driver(target).runToExit().status()).isZero();
    }
    assertThat(output.toString(StandardCharsets.UTF_8)).startsWith("verified ");
  }
}
