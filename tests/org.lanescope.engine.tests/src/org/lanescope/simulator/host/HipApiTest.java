package org.lanescope.simulator.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lanescope.codeobject.CodeObject;
import org.lanescope.core.Agent;
import org.lanescope.core.AgentId;
import org.lanescope.core.ControlledTarget;
import org.lanescope.core.LoadedCodeObject;
import org.lanescope.core.TargetEvent;
import org.lanescope.core.WaveId;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Hip;

/** The wider HIP API, through a program that checks each area against HIP's documented results. */
class HipApiTest {
  private static final Hip MODULE =
      Hip.fixture("runtime/module.hip").flags("-nogpuinc", "-nogpulib");

  private final Path program = Hip.fixture("runtime/api.hip").withoutDebugInfo().executable();
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "queries",
        "volumes",
        "registered",
        "managed",
        "pools",
        "streams",
        "callbacks",
        "capture",
        "graphs",
        "occupancy",
        "refusals"
      })
  void areaPasses(String area) {
    Run.finished(null, program, area).assertSucceededWith("done\n");
  }

  @Test
  void severalGpusKeepTheirOwnState() {
    Run.finished(null, "env", "LANESCOPE_GPUS=3", program, "peers").assertSucceededWith("done\n");
  }

  @Test
  @Timeout(120)
  void theDebuggerSeesEachKernelOnItsGpu() {
    try (Run run = new Run(null, "env", "LANESCOPE_GPUS=3", program, "peers")) {
      ControlledTarget target = run.program().target();
      run.advanceUntil(() -> !target.codeObjects().isEmpty());
      LoadedCodeObject first = target.codeObjects().getFirst();
      long entry = CodeObject.read("api", first.image()).kernel("_Z5visitv").orElseThrow().entry();
      List<AgentId> agents = new ArrayList<>();
      while (agents.size() < 3) {
        target.codeObjects().forEach(code -> target.insertBreakpoint(code.loadBias() + entry));
        if (target.advance().orElse(null) instanceof TargetEvent.WaveStopped(WaveId wave)) {
          agents.add(target.wave(wave).orElseThrow().agent());
          target.resumeAll();
        }
      }
      List<AgentId> all = target.agents().stream().map(Agent::id).toList();
      assertThat(all).hasSize(3);
      assertThat(agents).containsExactly(all.get(0), all.get(2), all.get(2));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"0", "17", "two", ""})
  void aBadCountOfGpusIsRefused(String count) {
    Run run = Run.finished(null, "env", "LANESCOPE_GPUS=" + count, program, "peers");
    assertThat(run.err()).contains("LANESCOPE_GPUS", "from 1 to 16");
    assertThat(run.exit().status()).isEqualTo(1);
  }

  @Test
  void modulesLoadInEveryForm() {
    Path compressed = MODULE.flags("--offload-compress").bundle();
    for (Path module : List.of(MODULE.codeObject(), MODULE.bundle(), compressed)) {
      Run.finished(null, program, "modules", module).assertSucceededWith("done\n");
    }
  }

  @Test
  void aModulesPathIsRelativeToTheProgramsFolder() throws IOException {
    Files.copy(MODULE.codeObject(), folder.resolve("my module.co"));
    Run.finished(null, "env", "--chdir=" + folder, program, "modules", "my module.co")
        .assertSucceededWith("done\n");
  }

  @Test
  void aModuleForAnotherGpuIsRefusedWithTheCure() {
    Run run = Run.finished(null, program, "load", MODULE.arch("gfx1030").codeObject());
    run.assertSucceededWith("hipErrorNoBinaryForGpu hipErrorNoBinaryForGpu\ndone\n");
    assertThat(run.notices()).hasSize(2).allMatch(text -> text.contains("--offload-arch=gfx90a"));
  }

  @Test
  void aDamagedModuleIsRefused() throws IOException {
    byte[] bytes = Files.readAllBytes(MODULE.codeObject());
    // The offset of the section table.
    Arrays.fill(bytes, 40, 46, (byte) 0x7f);
    Path damaged = Files.write(folder.resolve("damaged.co"), bytes);
    for (Path module : List.of(damaged, Checkout.fixture("runtime/module.hip"))) {
      Run.finished(null, program, "load", module)
          .assertSucceededWith("hipErrorInvalidImage hipErrorInvalidImage\ndone\n");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "5, 5 1 hipErrorInvalidValue hipSuccess",
    "6, 6 2 hipSuccess hipSuccess",
    "7, 7 2 hipSuccess hipErrorInvalidDevice"
  })
  void answersAsTheReleaseThatTheProgramWasLinkedAgainst(int release, String answers)
      throws IOException {
    Run.finished(null, linkedAgainst(release), "release").assertSucceededWith(answers + "\ndone\n");
  }

  @ParameterizedTest
  @CsvSource({"stray, hipErrorIllegalAddress, append", "trap, hipErrorLaunchFailure, give_up"})
  void fromRocm7OnAFaultFailsEveryLaterCall(String fault, String error, String kernel)
      throws IOException {
    Run run = Run.finished(null, linkedAgainst(7), fault);
    assertThat(run.out()).isEqualTo(error + "\ndone\n");
    assertThat(run.err()).contains("GPU fault", "in kernel " + kernel);
    assertThat(run.exit().status()).isZero();
    assertThat(run.exit().explanation()).contains(kernel, "faulted");
  }

  @ParameterizedTest
  @CsvSource({"7, 0, 134", "6, 1, 0"})
  void hipsVariableDecidesWhetherAFaultAborts(int release, int skipAbort, int status)
      throws IOException {
    String variable = "HIP_SKIP_ABORT_ON_GPU_ERROR=" + skipAbort;
    Run run = Run.finished(null, "env", variable, linkedAgainst(release), "stray");
    assertThat(run.exit().status()).isEqualTo(status);
  }

  @Test
  @Tag("full")
  void gpuCodeIsLinkedAcrossUnits() {
    Hip units = Hip.fixture("runtime/linked-main.hip", "runtime/linked-part.hip");
    Run.finished(null, units.optimize(2).flags("-fgpu-rdc", "--hip-link").executable())
        .assertSucceededWith("42\n");
  }

  @Test
  @Tag("full")
  void aProgramAndItsLibraryBothHaveKernels() {
    Path library = Hip.fixture("runtime/triple.hip").sharedLibrary();
    Path linked = Hip.fixture("runtime/scenarios.hip").flags("-Wl," + library).executable();
    for (String scenario : List.of("units", "symbols")) {
      Run.finished(null, linked, scenario).assertSucceededWith("done\n");
    }
  }

  /** A copy of the program that needs another soname. */
  private Path linkedAgainst(int release) throws IOException {
    Path copy = Files.copy(program, folder.resolve("rocm" + release));
    String bytes = Files.readString(copy, StandardCharsets.ISO_8859_1);
    return Files.writeString(
        copy,
        bytes.replace("libamdhip64.so.5", "libamdhip64.so." + release),
        StandardCharsets.ISO_8859_1);
  }
}
