package org.lanescope.remote;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lanescope.console.ConsoleDriver;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Command;

/** What {@code releng/archive} makes, unpacked elsewhere, with no Java on the PATH. */
@Tag("full")
class ArchiveTest {
  @TempDir static Path folder;

  private static Path unpacked;
  private static Path tools;

  @BeforeAll
  static void packAndUnpack() throws IOException {
    Path archive = folder.resolve("packed.tar.gz");
    Command.output(Checkout.root().resolve("releng/archive"), archive);
    Path place = Files.createDirectory(folder.resolve("mes outils é"));
    Command.output("tar", "-xzf", archive, "-C", place);
    unpacked = place.resolve("lanescope");
    tools = Files.createDirectory(folder.resolve("tools"));
    for (String tool : List.of("dirname", "readlink")) {
      Files.createSymbolicLink(tools.resolve(tool), Path.of("/usr/bin", tool));
    }
    Files.createSymbolicLink(tools.resolve("lanescope"), unpacked.resolve("bin/lanescope"));
  }

  private static String lanescope(Object... arguments) {
    return Command.output(
        Stream.concat(
                Stream.of("env", "-i", "-C", folder, "PATH=" + tools, "lanescope"),
                Stream.of(arguments))
            .toArray());
  }

  @Test
  void debugsAndSavesASnapshotAndReadsIt() {
    Path program = ConsoleDriver.fixture("stepping.hip").executable();
    assertThat(lanescope("run", program)).isEqualTo("results 394 -4\n");
    assertThat(
            lanescope(
                "debug",
                "--batch",
                "--json",
                "-ex",
                "break triple",
                "-ex",
                "run",
                "-ex",
                "print blockDim.x",
                "-ex",
                "snapshot été.lanescope",
                program))
        .contains("\"value\":\"128\"");
    assertThat(lanescope("report", "--json", "été.lanescope")).contains("\"waveCount\":4");
    assertThat(unpacked.resolve("LICENSE")).exists();
  }

  @Test
  void theRuntimeHasEveryModuleThatOurClassesUse() {
    Path jdeps = Path.of(System.getProperty("java.home"), "bin", "jdeps");
    String used =
        Command.output(
            jdeps, "--list-deps", "--ignore-missing-deps", unpacked.resolve("lib/lanescope.jar"));
    String linked = Command.output(unpacked.resolve("runtime/bin/java"), "--list-modules");

    assertThat(linked.lines().map(line -> line.split("@")[0]))
        .contains("java.base")
        .containsAll(used.lines().map(line -> line.strip().split("/")[0]).toList());
  }
}
