package org.lanescope.simulator.alone;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lanescope.cli.CommandLineTest;
import org.lanescope.core.ControlledTarget;
import org.lanescope.core.KernelRun;
import org.lanescope.core.KernelSource;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.ProgramExit;
import org.lanescope.core.ProgramLaunch;
import org.lanescope.core.ProgramStreams;
import org.lanescope.core.TargetEvent;
import org.lanescope.testkit.BuildCache;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Command;
import org.lanescope.testkit.DeviceLibraries;
import org.lanescope.testkit.Llvm;

/** Kernels run with no host program. NumPy writes their inputs and checks their outputs. */
class LoneKernelTest {
  private static final Path OPENCL = Checkout.fixture("alone/kernels.cl");
  private static final Path ASSEMBLY = Checkout.fixture("alone/fill.s");

  /** Compiled once, as each launch from source takes a compiler's time. */
  private static final Path COMPILED =
      BuildCache.get(
          "kernels.co",
          List.of(Command.output("cat", OPENCL)),
          output ->
              Llvm.V19.run(
                  "clang",
                  "--target=amdgcn-amd-amdhsa",
                  "-mcpu=gfx90a",
                  "-cl-std=CL2.0",
                  "-cl-kernel-arg-info",
                  "-O1",
                  "--rocm-device-lib-path=" + DeviceLibraries.folder(),
                  OPENCL,
                  "-o",
                  output));

  @TempDir private Path folder;

  private record Ending(ProgramExit exit, List<String> printed) {}

  @Test
  void openClSourceTakesAndGivesNumpyFiles() {
    numpy("numpy.save('x é.npy', numpy.linspace(-3, 3, 120, dtype='f4').reshape(10, 12))");

    launch(
        OPENCL,
        "saxpy",
        "2",
        "64",
        List.of("120", "0.5", "@x é.npy", "[10,12]=iota"),
        "y=y.npy",
        "3=x.raw");

    assertThat(
            numpy(
                """
                x, y = numpy.load('x é.npy'), numpy.load('y.npy')
                print(y.dtype, y.shape, (y == x / 2 + numpy.arange(120, dtype='f4').reshape(10, 12)).all())
                print((numpy.fromfile('x.raw', 'f4') == x.ravel()).all())
                """))
        .containsExactly("float32 (10, 12) True", "True");
  }

  @Test
  void everyTypeAndVersionOfNumpyFileComesBackAsItWas() {
    List<String> types = List.of("i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8", "f2", "f4", "f8");
    numpy(
        """
        for n, t in enumerate('%s'.split()):
          with open(t + '.npy', 'wb') as f:
            numpy.lib.format.write_array(f, numpy.arange(6).reshape(2, 3).astype(t, order='CF'[n %% 2]), (n %% 3 + 1, 0))
        """
            .formatted(String.join(" ", types)));

    for (String type : types) {
      String name = type.substring(0, 1) + 8 * Integer.parseInt(type.substring(1));
      launch(
          COMPILED,
          "keep",
          "1",
          "1",
          List.of(name + "@" + type + ".npy"),
          "1=" + type + "-saved.npy");
    }

    assertThat(
            numpy(
                """
                for t in '%s'.split():
                  a, b = numpy.load(t + '.npy'), numpy.load(t + '-saved.npy')
                  print(a.dtype == b.dtype and numpy.array_equal(a, b))
                """
                    .formatted(String.join(" ", types))))
        .hasSameSizeAs(types)
        .containsOnly("True");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "i8[3]|0 0 0",
        "i8[5]=-128,0xff|-128 -1 -128 -1 -128",
        "u64[1]=18446744073709551615|18446744073709551615",
        "f16[3]=0.5,-inf,1e9|0.5 -Infinity Infinity",
        "bf16[3]=1.00390625,1.01171875,nan|1.0 1.015625 NaN",
        "f64[2, 2] = iota|0.0 1.0 2.0 3.0"
      })
  void patternsFillBuffers(String argument, String elements) {
    assertThat(launch(COMPILED, "keep", "1", "1", List.of(argument), "bytes=-").printed())
        .containsExactly(elements.split(" "));
  }

  @Test
  void randomBuffersFollowTheirSeed() {
    List<String> first =
        launch(COMPILED, "keep", "1", "1", List.of("f32[70000]=random"), "1=-").printed();

    assertThat(first)
        .hasSize(70_000)
        .allMatch(text -> Float.parseFloat(text) >= 0 && Float.parseFloat(text) < 1);
    assertThat(launch(COMPILED, "keep", "1", "1", List.of("f32[70000]=random:0"), "1=-").printed())
        .isEqualTo(first);
    assertThat(launch(COMPILED, "keep", "1", "1", List.of("f32[70000]=random:1"), "1=-").printed())
        .isNotEqualTo(first);
  }

  @Test
  void aPointerToLdsLiesPastTheFixedArrays() {
    assertThat(
            launch(COMPILED, "reverse", "2", "3", List.of("[6]=iota", "lds:12"), "data=-")
                .printed())
        .containsExactly("1002", "1001", "1000", "1005", "1004", "1003");
  }

  @Test
  void aGridHasSeveralAxes() {
    assertThat(launch(COMPILED, "grid", "2,2", "2x1", List.of("[8]"), "1=-").printed())
        .containsExactly("0", "0", "1", "1", "10", "10", "11", "11");
  }

  @Test
  void theTypesOfHipParametersComeFromTheSymbol() {
    Path source = Checkout.fixture("alone/templates.hip");

    assertThat(
            launch(source, "ramp<float>", "1", "3", List.of("[3]", "i8:-1,f64:0.25", "2"), "1=-")
                .printed())
        .containsExactly("2.0", "1.75", "1.5");
    assertThatThrownBy(() -> launch(source, "ramp", "1", "3", List.of()))
        .hasMessageContaining("2 kernels named ramp")
        .hasMessageContaining("ramp<short>");
  }

  @Test
  void assemblyRunsOnTheArchitectureThatItNames() {
    assertThat(launch(ASSEMBLY, "", "1", "2", List.of("f32[3]", "1.5"), "1=-").printed())
        .containsExactly("1.5", "1.5", "0.0");
  }

  @Test
  void aFaultNamesItsLineAndLeavesAnEarlierResult() throws IOException {
    Path earlier = Files.writeString(folder.resolve("y.raw"), "earlier");

    ProgramExit exit =
        launch(OPENCL, "saxpy", "1", "4", List.of("4", "1", "null", "[4]"), "y=y.raw").exit();

    assertThat(exit.status()).isEqualTo(134);
    assertThat(exit.explanation())
        .contains("kernels.cl:" + Checkout.line(OPENCL, "update"), "No buffer was saved");
    assertThat(earlier).hasContent("earlier");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "4 1 [4]|y=-|takes 4 arguments, not 3. For example: 1 1.5 f32[1024]=iota",
        "4.5 1 [4] [4]|y=-|argument 1 (int n). \"4.5\" is not a whole number",
        "3000000000 1 [4] [4]|y=-|does not fit in i32",
        "4 f64:1 [4] [4]|y=-|makes 8 bytes, and the parameter takes 4",
        "4 1,5 [4] [4]|y=-|makes 8 bytes",
        "4 1 7 [4]|y=-|It takes a buffer",
        "4 1 float[4] [4]|y=-|float is not a type",
        "4 1 [4]=often [4]|y=-|\"often\" is not a number",
        "4 1 [999999999999,999999999999] [4]|y=-|over the limit",
        "4 1 @absent.npy [4]|y=-|there is no such file",
        "4 1 [4] [4]|z=-|has no parameter z",
        "4 1 [4] [4]|n=-|is not a buffer",
        "4 1 [4] [4]|y=absent/y.npy|a folder that exists"
      })
  void argumentsThatDoNotFitAreRefusedBeforeTheRun(
      String arguments, String output, String complaint) {
    assertThatThrownBy(
            () -> launch(COMPILED, "saxpy", "1", "4", List.of(arguments.split(" ")), output))
        .isInstanceOf(LanescopeException.class)
        .hasMessageContaining(complaint);
  }

  @Test
  void filesThatWouldBeMisreadAreRefused() {
    numpy(
        """
        for name, t in dict(double='f8', big='>f4', complex='c8', records='f4,f4', cut='f4').items():
          numpy.save(name + '.npy', numpy.zeros(4, t))
        open('cut.npy', 'r+').truncate(130)
        open('text.npy', 'w').write('1 2 3 4 5 6 7 8')
        open('odd.raw', 'w').write('12345')
        """);

    Map.of(
            "double.npy",
            "holds f64, not f32",
            "big.npy",
            ">f4",
            "complex.npy",
            "<c8",
            "records.npy",
            "records",
            "cut.npy",
            "holds 2 bytes",
            "text.npy",
            "does not start as",
            "odd.raw",
            "no whole number of f32")
        .forEach(
            (file, complaint) ->
                assertThatThrownBy(
                        () ->
                            launch(
                                COMPILED, "saxpy", "1", "4", List.of("4", "1", "@" + file, "[4]")))
                    .isInstanceOf(LanescopeException.class)
                    .hasMessageContaining(complaint));
  }

  @Test
  void theCompilersMessagesArePassedOn() throws IOException {
    Path broken =
        Files.writeString(folder.resolve("broken $(x).cl"), "kernel void k() { nonsense; }\n");
    Path unknown = Files.writeString(folder.resolve("kernel.txt"), "words");

    assertThatThrownBy(() -> launch(broken, "", "1", "1", List.of()))
        .hasMessageContaining("broken $(x).cl:1:19: error");
    assertThatThrownBy(() -> launch(unknown, "", "1", "1", List.of()))
        .hasMessageContaining("Use .cl for OpenCL C");
  }

  @Test
  void aLaunchThatTheDeviceRefusesEndsWithItsReason() {
    ProgramExit exit = launch(COMPILED, "keep", "1", "2048", List.of("[1]")).exit();

    assertThat(exit.status()).isEqualTo(1);
    assertThat(exit.explanation()).contains("more than the 256");
  }

  @Test
  void theCommandLineListsAndDebugsKernels() {
    String store = "break fill.s:" + Checkout.line(ASSEMBLY, "store");

    assertThat(Command.output(CommandLineTest.command("kernels", COMPILED), ""))
        .contains("saxpy(int n, float a, float* x, float* y)");
    assertThat(
            Command.output(
                CommandLineTest.command(
                    "debug",
                    "--batch",
                    "-ex",
                    store,
                    "-ex",
                    "run",
                    "-ex",
                    "set var $v1 = 8",
                    "-ex",
                    "continue",
                    "--block",
                    "2",
                    "--save",
                    "1=-",
                    ASSEMBLY,
                    "i32[2]",
                    "7"),
                ""))
        .contains("global_store_dword v0, v1", "\n8\n7\n");
  }

  private Ending launch(
      Path file,
      String kernel,
      String grid,
      String block,
      List<String> arguments,
      String... outputs) {
    List<String> flags =
        file.toString().endsWith(".hip") ? List.of("-nogpuinc", "-nogpulib") : List.of();
    KernelRun run =
        new KernelRun(
            new KernelSource(file.toString(), null, flags),
            kernel,
            KernelRun.size("grid", grid),
            KernelRun.size("block", block),
            0,
            arguments,
            List.of(outputs));
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    ProgramLaunch launch =
        new ProgramLaunch(
                List.of(),
                folder,
                System.getenv(),
                null,
                0,
                new ProgramStreams.Piped(printed, printed))
            .withKernel(run);
    try (ControlledTarget target = LoneKernel.start(run, launch).target()) {
      while (true) {
        target.resumeAll();
        if (target.advance().orElse(null) instanceof TargetEvent.Exited(ProgramExit exit)) {
          return new Ending(exit, printed.toString(StandardCharsets.UTF_8).lines().toList());
        }
      }
    }
  }

  /** Debian's own Python, as another on the PATH does not see Debian's NumPy. */
  private List<String> numpy(String script) {
    String prologue = "import numpy, os, sys\nos.chdir(sys.argv[1])\n";
    return Command.output(List.of("/usr/bin/python3", "-", folder.toString()), prologue + script)
        .lines()
        .toList();
  }
}
