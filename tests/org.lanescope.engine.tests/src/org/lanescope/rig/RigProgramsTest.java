package org.lanescope.rig;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lanescope.contract.Probe;
import org.lanescope.core.Architecture;
import org.lanescope.testkit.Command;
import org.lanescope.testkit.DriverRig;
import org.lanescope.testkit.Hip;

/** Programs that check their own results run on the rig's GPUs with no debugger. */
class RigProgramsTest {
  private static final int SIGABRT_STATUS = 134;

  @ParameterizedTest
  @ValueSource(strings = {"gfx90a", "gfx1030"})
  void programsRunAndFaultsAbortThem(String architecture) {
    Path probe = Probe.executable(new Architecture(architecture));
    try (DriverRig rig = DriverRig.start(architecture, 2)) {
      assertThat(run(rig, probe, "pass").status()).isZero();
      assertThat(run(rig, BareDebugger.crowd(architecture), "go").out())
          .isEqualTo("4 workers on 2 GPUs, 0 wrong\n");

      Command.Result stray = run(rig, probe, "stray");
      assertThat(stray.status()).isEqualTo(SIGABRT_STATUS);
      assertThat(stray.err()).contains("MEMORY_VIOLATION");
      assertThat(run(rig, probe, "trap").status()).isEqualTo(SIGABRT_STATUS);
    }
  }

  @Tag("full")
  @ParameterizedTest
  @ValueSource(strings = {"calls", "histogram", "matmul", "printf", "reduce", "stencil", "vadd"})
  void sharedProgramsPass(String name) {
    try (DriverRig rig = DriverRig.start("gfx90a")) {
      Command.Result result = run(rig, Hip.shared(name).executable(), "");
      assertThat(result.status()).as(result.toString()).isZero();
    }
  }

  @Test
  void deviceExistsOnlyInsideTheRig() {
    Path device = Path.of("/dev/kfd");
    boolean existed = Files.exists(device);
    Path test = Path.of("/usr/bin/test");
    try (DriverRig rig = DriverRig.start("gfx90a")) {
      rig.serveThisProcess();
      assertThat(Files.isWritable(device)).isTrue();
      assertThat(run(rig, test, "-e", device.toString()).status()).isZero();

      rig.denyAccess();
      assertThat(Files.exists(device)).isTrue();
      assertThat(Files.isWritable(device)).isFalse();
    }
    assertThat(Files.exists(device)).isEqualTo(existed);
  }

  private static Command.Result run(DriverRig rig, Path program, String... arguments) {
    List<String> command = new ArrayList<>(List.of("env"));
    rig.environment().forEach((name, value) -> command.add(name + "=" + value));
    command.add(program.toString());
    command.addAll(List.of(arguments));
    return Command.run(command, "");
  }
}
