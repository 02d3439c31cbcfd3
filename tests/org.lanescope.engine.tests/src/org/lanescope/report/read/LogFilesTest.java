package org.lanescope.report.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lanescope.core.CrashLog;
import org.lanescope.core.CrashReport;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Recording;
import org.lanescope.isa.IsaDisassembler;
import org.lanescope.testkit.Command;

/** Bad files, limits and progress. */
class LogFilesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {"", "All went well.\nNode: 3\nGPU core dump failed\n", "\0\0\u0001\u0002"})
  void nothingRecognisedIsRefused(String text) throws IOException {
    Path file = Files.writeString(folder.resolve("notes.txt"), text);
    assertThatThrownBy(() -> Logs.triage(file))
        .isInstanceOf(LanescopeException.class)
        .hasMessageContaining("Nothing was recognised in " + file);
  }

  @Test
  void aMissingFileAndAProgramAreNamed() throws IOException {
    Path program = Files.writeString(folder.resolve("a.out"), "\u007fELF and so on");
    assertThatThrownBy(() -> Logs.triage(folder.resolve("gone")))
        .hasMessageContaining("There is no file or folder");
    assertThatThrownBy(() -> Logs.triage(program)).hasMessageContaining("not a log");
  }

  @Test
  void anOverlongLineIsLeftOut() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("log"), "x".repeat(3 << 20) + "\n" + MadeWave.of(1).text());
    assertThat(MadeWave.of(1).countMissing(Logs.only(file))).isZero();
    assertThat(Logs.triage(file).warnings())
        .singleElement()
        .asString()
        .contains("limit of 1 MiB were left out: 1.");
  }

  @Test
  void aCutArchiveGivesItsStart() throws IOException {
    byte[] packed = Logs.gzip(waves(40).getBytes(StandardCharsets.UTF_8));
    CrashReport report =
        Logs.triage(
            Files.write(folder.resolve("log.gz"), Arrays.copyOf(packed, packed.length / 2)));
    assertThat(report.waveCount()).isBetween(15L, 21L);
    assertThat(report.warnings()).anyMatch(each -> each.contains("incomplete gzip"));
  }

  @Test
  void unpackingStopsAtItsLimit() throws IOException {
    Path bomb = Files.write(folder.resolve("log.gz"), Logs.gzip(new byte[4 << 20]));
    assertThatThrownBy(() -> LogFile.open(bomb, 1 << 20, _ -> {}))
        .hasMessageContaining("unpacks to over 1 MiB");
  }

  @Test
  void cancellingLeavesNoTemporaryFile() throws IOException {
    Path file = Resaving.GZIP.write(folder.resolve("log.gz"), waves(40));
    long before = openCopies();
    try (CrashLog _ = Logs.only(file)) {
      assertThat(openCopies()).isEqualTo(before + 1);
    }
    Recording.Progress cancel =
        (_, _) -> {
          throw new LanescopeException("Cancelled.");
        };
    assertThatThrownBy(
            () ->
                LogReader.open(
                    new Recording.Log(List.of(file), null, List.of()), IsaDisassembler::of, cancel))
        .hasMessage("Cancelled.");
    assertThat(openCopies()).isEqualTo(before);
  }

  /** A copy has no name from the moment that it is opened. */
  private static long openCopies() {
    return Command.run(List.of("ls", "-l", "/proc/" + ProcessHandle.current().pid() + "/fd"), "")
        .out()
        .lines()
        .filter(line -> line.matches(".*/lanescope\\d+\\.log \\(deleted\\)"))
        .count();
  }

  private static String waves(int count) {
    return LongStream.rangeClosed(1, count)
        .mapToObj(id -> MadeWave.of(id).text())
        .collect(Collectors.joining());
  }
}
