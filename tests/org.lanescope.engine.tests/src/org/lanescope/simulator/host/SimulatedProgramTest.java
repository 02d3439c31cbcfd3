package org.lanescope.simulator.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lanescope.core.Architecture;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.ProgramExit;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Hip;
import org.lanescope.testkit.Llvm;

/** Starting programs of every shape, refusing bad ones, and ending them without a trace. */
class SimulatedProgramTest {
  private static final Hip PLUGIN = Hip.fixture("runtime/triple.hip");

  private final Path program = Run.scenarios().executable();
  @TempDir Path folder;

  @Test
  void worksUnderAWrapperThatSetsItsOwnSearchPath() throws IOException {
    Path wrapper =
        script(
            "export LD_LIBRARY_PATH=/usr/lib/x86_64-linux-gnu\n"
                + "ls / >/dev/null\n"
                + "\"$@\"\n"
                + "echo after");
    Run.finished(null, wrapper, program, "units").assertSucceededWith("done\nafter\n");
  }

  @Test
  void worksUnderAWrapperThatDropsThePreload() {
    Run.finished(null, "env", "-u", "LD_PRELOAD", program, "units").assertSucceededWith("done\n");
  }

  @Test
  void servesSeveralProcessesAtOnce() throws IOException {
    Run.finished(null, script("\"$1\" threads & \"$1\" symbols; wait"), program)
        .assertSucceededWith("done\ndone\n");
  }

  @Test
  void spacesAndAccentsInThePathWork() throws IOException {
    // The shell spells the name, so that the test does not depend on this JVM's locale.
    Path wrapper =
        script(
            "name=\"$2/$(printf 'd\\303\\251j\\303\\240 vu')\"; cp \"$1\" \"$name\"; \"$name\""
                + " units; rm \"$name\"");
    Run.finished(null, wrapper, program, folder).assertSucceededWith("done\n");
  }

  @Test
  void aLibraryLoadedLaterChoosesTheArchitectureAndIgnoresItsRpath() {
    Path library =
        PLUGIN
            .arch("gfx1030")
            .flags("--offload-compress", "-Wl,--disable-new-dtags,-rpath,/usr/lib/x86_64-linux-gnu")
            .sharedLibrary();
    Run.finished(null, pluginHost(), library).assertSucceededWith("3\n6\n");
  }

  @Test
  void aLibraryForAnotherGpuEndsTheProgramAtItsLaunch() {
    Run run = Run.finished(null, pluginHost(), PLUGIN.arch("gfx906").sharedLibrary());
    assertThat(run.err())
        .contains(
            "libtriple.so",
            "gfx906",
            "gfx90a, gfx1030, gfx942, gfx1100, gfx1201",
            "--offload-arch=gfx90a");
    assertThat(run.exit().status()).isEqualTo(1);
  }

  @Test
  void anUnsupportedArchitectureIsRefusedBeforeTheStart() {
    assertRefused(new Architecture("gfx803"), program, "gfx803", "--offload-arch");
    assertRefused(
        null,
        PLUGIN.arch("gfx906").flags("-Wl,--defsym=main=tripled").executable(),
        "gfx906",
        "gfx90a, gfx1030, gfx942, gfx1100, gfx1201",
        "--offload-arch");
  }

  @Test
  void anArchitectureThatTheProgramLacksIsRefused() {
    assertRefused(
        Architecture.GFX1030,
        PLUGIN.flags("-Wl,--defsym=main=tripled").executable(),
        "code for gfx90a",
        "--offload-arch=gfx1030");
  }

  @Test
  void filesThatCannotRunAreRefused() throws IOException {
    byte[] bytes = Files.readAllBytes(program);
    assertRefused(null, folder.resolve("absent"), "absent", "no such file");
    assertRefused(null, folder, "not a regular file");
    assertRefused(null, Files.createFile(folder.resolve("nothing")), "nothing", "empty");
    assertRefused(null, Files.write(folder.resolve("plain"), bytes), "plain", "chmod +x");
    assertRefused(
        null,
        Files.write(folder.resolve("half"), Arrays.copyOf(bytes, bytes.length / 2)),
        "half",
        "truncated");
    assertRefused(
        null, Checkout.fixture("runtime/triple.hip"), "neither an executable nor a script");
    assertRefused(null, PLUGIN.codeObject(), "code object", "--block");
    assertRefused(null, PLUGIN.arch("gfx906").sharedLibrary(), "library");
  }

  @Test
  void saysWhenNoGpuCodeWasLoaded() {
    ProgramExit exit = Run.finished(null, "sh", "-c", "exit 7").exit();
    assertThat(exit.status()).isEqualTo(7);
    assertThat(exit.explanation()).contains("without loading any GPU code");
  }

  @Test
  void namesTheSignalOfAHostCrash() {
    ProgramExit exit = Run.finished(null, program, "crash").exit();
    assertThat(exit.status()).isEqualTo(139);
    assertThat(exit.explanation()).contains("SIGSEGV");
  }

  @Test
  void passesInputOn() throws IOException {
    try (Run run = new Run(null, "cat")) {
      try (OutputStream input = run.program().input()) {
        input.write("hello".getBytes(StandardCharsets.UTF_8));
      }
      run.advanceUntil(() -> run.exit() != null);
      assertThat(run.out()).isEqualTo("hello");
    }
  }

  @Test
  void theKernelOfAKilledProcessIsDropped() throws IOException {
    try (Run run =
        new Run(null, script("\"$1\" spin & read _; kill -9 $!; \"$1\" units"), program)) {
      run.advanceUntil(() -> run.out().contains("spinning"));
      run.program().input().close();
      run.advanceUntil(() -> run.exit() != null);
      assertThat(run.out()).isEqualTo("spinning\ndone\n");
    }
  }

  @Test
  void closingLeavesNoProcessAndNoFile() throws IOException {
    Path wrapper =
        script("echo $LANESCOPE_HIP_SOCKET; (sleep 600 & echo $!); \"$1\" spin & echo $!; wait");
    List<String> lines;
    try (Run run = new Run(null, wrapper, program)) {
      run.advanceUntil(() -> run.out().lines().count() == 4);
      lines = run.out().lines().filter(line -> !line.equals("spinning")).toList();
      assertThat(Files.getPosixFilePermissions(Path.of(lines.getFirst()).getParent()))
          .isEqualTo(PosixFilePermissions.fromString("rwx------"));
    }
    assertThat(Path.of(lines.getFirst()).getParent()).doesNotExist();
    assertThat(lines.subList(1, 3))
        .noneMatch(
            pid ->
                ProcessMaps.mapsFileIn(Long.parseLong(pid), Path.of(lines.getFirst()).getParent()));
  }

  private static void assertRefused(Architecture architecture, Path file, String... words) {
    assertThatThrownBy(() -> Run.finished(architecture, file))
        .isInstanceOf(LanescopeException.class)
        .hasMessageContainingAll(words);
  }

  private Path pluginHost() {
    Path host = folder.resolve("plugin-host");
    Llvm.V19.run("clang", Checkout.fixture("runtime/plugin-host.c"), "-ldl", "-o", host);
    return host;
  }

  private Path script(String text) throws IOException {
    Path script = Files.writeString(folder.resolve("my wrapper"), "#!/bin/sh\n" + text + "\n");
    return Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwx------"));
  }
}
