package org.lanescope.simulator.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lanescope.core.Architecture;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Llvm;

/** The native libraries themselves. */
class StandInLibraryTest {
  private static final Path REAL_RUNTIME = Path.of("/usr/lib/x86_64-linux-gnu/libamdhip64.so");

  private final RuntimeFolder folder = RuntimeFolder.create();

  StandInLibraryTest() throws IOException {}

  @AfterEach
  void deleteFolder() {
    folder.delete();
  }

  @ParameterizedTest
  @ValueSource(strings = {"libamdhip64.so.5", "libamdhip64.so.6", "libamdhip64.so.7"})
  void hasItsSonameAndLoadsWithGlibc228(String soname) {
    String tables =
        Llvm.V19.run("llvm-readelf", "--dynamic", "--version-info", folder.path().resolve(soname));
    assertThat(tables).contains("soname: [" + soname + "]", "[libpthread.so.0]");
    assertThat(
            Pattern.compile("Name: GLIBC_2\\.(\\d+)")
                .matcher(tables)
                .results()
                .map(match -> Integer.valueOf(match.group(1))))
        .isNotEmpty()
        .allMatch(minor -> minor <= 28);
  }

  @ParameterizedTest
  @ValueSource(strings = {"libamdhip64.so.6", "libamdhip64.so.7"})
  void servesAProgramThatNeedsANewerRelease(String soname, @TempDir Path output) {
    Path program = output.resolve("rocm6");
    Llvm.V19.run(
        "clang", Checkout.fixture("runtime/rocm6.c"), folder.path().resolve(soname), "-o", program);
    assertThat(Run.finished(Architecture.GFX1030, program).out()).isEqualTo("65536 32 1024\n");
  }

  @Test
  void convertsHalvesAsTheCompilerDoes(@TempDir Path output) {
    Path program = output.resolve("halves");
    Path library = folder.path().resolve("libamdhip64.so.5");
    Llvm.V19.run("clang", Checkout.fixture("runtime/halves.c"), library, "-o", program);
    assertThat(Run.finished(null, program).out()).isEqualTo("0 wrong\n");
  }

  @Test
  void exportsEveryHipFunctionOfTheInstalledRuntimeWithItsVersion() {
    assertThat(hipExports(folder.path().resolve("libamdhip64.so")))
        .containsAll(hipExports(REAL_RUNTIME))
        .contains("hipGetDevicePropertiesR0600@@hip_6.0");
  }

  @Test
  @Timeout(120)
  void aProgramBetweenCallsEndsAndTidiesUpWhenTheEngineDies()
      throws IOException, InterruptedException {
    ProcessBuilder builder = new ProcessBuilder(Run.scenarios().executable().toString(), "linger");
    folder.injectInto(builder.environment());
    Process program = null;
    try (ServerSocketChannel listener = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
      listener.bind(UnixDomainSocketAddress.of(folder.socket()));
      program = builder.start();
      SocketChannel channel = listener.accept();
      Connection connection = new Connection((SocketChannel) channel.configureBlocking(false));
      Thread engine = Thread.ofPlatform().start(() -> approveEveryCall(connection));
      assertThat(program.inputReader().readLine()).isEqualTo(String.valueOf(program.pid()));
      engine.interrupt();
      connection.close();

      assertThat(program.errorReader().readLine()).contains("engine has gone");
      assertThat(program.waitFor()).isEqualTo(1);
      assertThat(folder.path()).doesNotExist();
    } finally {
      Optional.ofNullable(program).ifPresent(Process::destroyForcibly);
    }
  }

  private static void approveEveryCall(Connection connection) {
    try {
      while (true) {
        connection.finishCall(connection.receive().word(0));
      }
    } catch (UncheckedIOException | IllegalStateException closed) {
      // The test has closed the connection, as the death of an engine would.
    }
  }

  private static List<String> hipExports(Path library) {
    return Llvm.V19
        .run("llvm-nm", "--dynamic", "--defined-only", "--just-symbol-name", library)
        .lines()
        .filter(name -> name.matches(".*hip[A-Zr].*@@.*"))
        .toList();
  }
}
