package org.lanescope.debugger.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lanescope.core.CodeLocation;
import org.lanescope.core.Wave;
import org.lanescope.testkit.Llvm;

/** Each test ruins one section, and looks at the first checkpoint, which is in {@code spread}. */
class DamagedDwarfTest {
  private static final Build PLAIN = Build.of(19, "gfx90a", 0);

  @TempDir Path folder;

  private void ruin(Build build, String section, BiConsumer<Launched, Wave> check)
      throws IOException {
    byte[] noise = new byte[64];
    Arrays.fill(noise, (byte) 0xee);
    Path damaged = folder.resolve("damaged.co");
    String update =
        "--update-section=" + section + "=" + Files.write(folder.resolve("noise"), noise);
    Llvm.V22.run("llvm-objcopy", update, build.compile("variables.hip"), damaged);
    try (Launched gpu =
        new Launched(damaged, build.wave().architecture(), "variables", 2, 0)
            .breakAtCheckpoints()) {
      Wave wave = gpu.driver().runToStop();
      assertThat(gpu.inspector().stacks().of(wave).shortfall()).isNull();
      assertThat(location(gpu, wave).function()).isEqualTo("spread");
      check.accept(gpu, wave);
    }
  }

  private static CodeLocation location(Launched gpu, Wave wave) {
    return gpu.inspector().stacks().of(wave).frames().getFirst().location();
  }

  private static String seed(Launched gpu, Wave wave) {
    return Datum.read(gpu.frame(wave, 0), 1, "seed").describe(String::valueOf);
  }

  @Test
  void withoutEntriesThereAreStillLinesAndStacks() throws IOException {
    ruin(
        PLAIN,
        ".debug_info",
        (gpu, wave) -> {
          assertThat(location(gpu, wave).line().fileName()).isEqualTo("variables.h");
          assertThat(gpu.frame(wave, 0).scope().shortfall().orElseThrow())
              .contains("damaged.co", ".debug_info");
        });
  }

  @Test
  void withoutLinesThereAreStillVariables() throws IOException {
    ruin(
        PLAIN,
        ".debug_line",
        (gpu, wave) -> {
          assertThat(location(gpu, wave).line()).isNull();
          assertThat(seed(gpu, wave)).isEqualTo("01000000");
        });
  }

  @Test
  void withoutNamesThereAreStillLinesAndSymbols() throws IOException {
    ruin(
        PLAIN,
        ".debug_str",
        (gpu, wave) -> {
          assertThat(location(gpu, wave).line()).isNotNull();
          assertThat(gpu.frame(wave, 0).scope().shortfall().orElseThrow()).contains("damaged");
        });
  }

  @Test
  void withoutCallFrameInformationNothingIsLost() throws IOException {
    ruin(PLAIN, ".debug_frame", (gpu, wave) -> assertThat(seed(gpu, wave)).isEqualTo("01000000"));
  }

  @Test
  void withoutLocationListsTheVariablesThatMoveSayWhy() throws IOException {
    ruin(
        Build.of(19, "gfx1030", 2),
        ".debug_loclists",
        (gpu, wave) -> {
          assertThat(location(gpu, wave).line()).isNotNull();
          assertThat(seed(gpu, wave)).contains("its location is damaged");
        });
  }
}
