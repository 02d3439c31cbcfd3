package org.lanescope.report.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lanescope.console.Sources;
import org.lanescope.console.report.AgentFormat;
import org.lanescope.contract.Dwords;
import org.lanescope.core.Address;
import org.lanescope.core.CrashLog;
import org.lanescope.core.CrashReport;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;
import org.lanescope.core.StopReason;
import org.lanescope.core.Target;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.debugger.Debugger;
import org.lanescope.testkit.Checkout;

/** Values are read exactly or not at all, whatever stands around them. */
class LogWavesTest {
  @TempDir Path folder;

  private Path write(String text) throws IOException {
    return Files.writeString(folder.resolve("my log é.txt"), text);
  }

  @ParameterizedTest
  @EnumSource(Resaving.class)
  void whatIsWrittenIsRead(Resaving resaving) throws IOException {
    Random random = new Random(resaving.ordinal());
    List<MadeWave> waves =
        LongStream.of(9, 2, 700)
            .mapToObj(
                id ->
                    MadeWave.of(
                        id,
                        32 << random.nextInt(2),
                        2 + random.nextInt(40),
                        4 * random.nextInt(99),
                        random))
            .toList();
    Path file =
        resaving.write(
            folder.resolve("log"),
            waves.stream().map(MadeWave::text).collect(Collectors.joining()));
    StringWriter again = new StringWriter();
    try (Debugger debugger = Logs.debugger(Logs.open(List.of(), file))) {
      Target log = debugger.inspector().target();
      assertThat(waves).allMatch(wave -> wave.countMissing(log) == 0);
      assertThat(
              log.wave(new WaveId(9))
                  .orElseThrow()
                  .position()
                  .map(at -> at.workgroup() + "/" + at.waveInGroup()))
          .isEqualTo(Reading.of("(2,2,1)/1"));
      new AgentFormat(debugger.inspector(), new Sources(List.of()), 0, new PrintWriter(again))
          .write(log.waves());
    }
    try (CrashLog rewritten = Logs.only(write(again.toString()))) {
      assertThat(waves).allMatch(wave -> wave.countMissing(rewritten) == 0);
    }
  }

  /** R is the rank, and T digits that change from line to line. */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "'  R: ';true",
        "'[1,R]<stderr>:';true",
        "'[prterun-node-77@1,R]<stderr>: ';true",
        "'[R] ';true",
        "'[rankR]:';true",
        "'[defaultR]:';true",
        "'x3001c0s1b0n0 R: ';true",
        "'2025-01-31T10:00:00.TZ stderr F R: ';true",
        "'R: [2025-01-31 10:00:00,T] ';true",
        "'Jan 31 10:00:00.T node7 solver[44R]: ';false",
        "'[  12.T] solver[44R]: ';false",
        "'worker-R  | 2025-01-31T10:00:00.TZ ';false",
        "'(Worker pid=9R) ';false",
        "'nid00R: ';false"
      })
  void prefixesPullProcessesApart(String prefix, boolean ranked) throws IOException {
    Random random = new Random(1);
    List<MadeWave> waves =
        Stream.generate(() -> MadeWave.of(1, 64, 3, 16, random)).limit(3).toList();
    String[] texts = new String[waves.size()];
    Arrays.setAll(
        texts,
        rank ->
            Logs.prefixed(
                MadeWave.FAULT.replace("node-4", "node-" + rank) + waves.get(rank).text(),
                line ->
                    prefix
                            .replace("R", "" + rank)
                            .replaceAll("(?<=[.,])T", "" + random.nextInt(100_000, 999_999))
                        + line));
    Path file = write(Logs.shuffle(random, 3, texts));
    assertThat(Logs.processes(file))
        .hasSize(3)
        .allSatisfy(
            log -> {
              int rank = log.faults().getFirst().node();
              assertThat(waves.get(rank).countMissing(log)).isZero();
              assertThat(log.rank()).isEqualTo(ranked ? OptionalInt.of(rank) : OptionalInt.empty());
              assertThat(log.excerpts().getFirst().instructions())
                  .extracting(each -> each.line().line())
                  .containsExactly(12, 13);
            });
    CrashReport report = Logs.triage(file);
    assertThat(report.warnings()).isEmpty();
    assertThat(report.groups()).extracting(CrashReport.Group::count).containsExactly(3L);
    assertThat(report.groups().getFirst().suspects().getFirst().lanes())
        .extracting(CrashReport.LaneAddress::lane, CrashReport.LaneAddress::address)
        .containsExactlyElementsOf(Collections.nCopies(3, tuple(3, MadeWave.PAGE + 12)));
  }

  @Test
  void withoutPrefixesNoValueGoesToTheWrongWave() throws IOException {
    List<MadeWave> waves = LongStream.rangeClosed(1, 6).mapToObj(MadeWave::of).toList();
    String[] texts = new String[3];
    Arrays.setAll(texts, index -> waves.get(2 * index).text() + waves.get(2 * index + 1).text());
    Set<Boolean> outcomes = new HashSet<>();
    for (int seed = 0; seed < 200; seed++) {
      try (CrashLog log = Logs.only(write(Logs.shuffle(new Random(seed), 2 + 2 * seed, texts)))) {
        int missing = waves.stream().mapToInt(wave -> wave.countMissing(log)).sum();
        assertThat(missing == 0 || log.warnings().getFirst().contains("interleaved"))
            .as("seed %d", seed)
            .isTrue();
        outcomes.add(missing == 0);
      }
    }
    assertThat(outcomes).hasSize(2);
  }

  @Test
  void wavesBeforeAndAfterTheMixingAreKept() throws IOException {
    String mixed = Logs.shuffle(new Random(1), 4, MadeWave.of(2).text(), MadeWave.of(3).text());
    try (CrashLog log = Logs.only(write(MadeWave.of(1).text() + mixed + MadeWave.of(4).text()))) {
      assertThat(log.waves())
          .extracting(wave -> wave.exec().known().isPresent())
          .containsExactly(true, false, false, true);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {32, 64})
  void aCutValueIsUnknown(int lanes) throws IOException {
    MadeWave wave = MadeWave.of(1, lanes, 2, 16, new Random(lanes));
    String text = wave.text();
    int end = text.indexOf("Disassembly");
    for (int cut = text.indexOf("s96"); cut < end; cut += cut < text.indexOf("general") ? 5 : 1) {
      try (CrashLog log = Logs.only(write(text.substring(0, cut) + (cut % 2 == 0 ? "" : "\n")))) {
        assertThat(wave.countMissing(log) > 0).as("cut at %d", cut).isEqualTo(cut < end - 2);
      }
    }
  }

  @Test
  void aProgramsOutputLendsNoValue() throws IOException {
    MadeWave wave = MadeWave.of(1);
    String text =
        wave.text()
            .replace(" s5: ", " s5: 12345678 items done\n")
            .replace("\ngeneral", "\nstep 7 s9: 00000000\ngeneral")
            .replace("\n => ", "\n99 bottles\n => ");
    try (CrashLog log = Logs.only(write(text))) {
      assertThat(wave.countMissing(log)).as("s5, s6 and s7").isEqualTo(3);
      assertThat(log.excerpts().getFirst().instructions().getLast().line().line()).isEqualTo(13);
    }
  }

  @Test
  void olderAndNewerFormats() throws IOException {
    try (CrashLog log = Logs.only(Checkout.fixture("logs/formats.txt"))) {
      assertThat(log.waves())
          .extracting(Wave::reasons, wave -> log.kernelOf(wave.id()).orElse(null))
          .containsExactly(
              tuple(Set.of(StopReason.ADDRESS_ERROR, StopReason.XNACK_ERROR), null),
              tuple(Set.of(), null),
              tuple(Set.of(StopReason.TRAP), "void scale<2, (Mode)1>(float*, int)"));
      assertThat(log.readScalar(new WaveId(1), Register.sgpr(1))).isEqualTo(Reading.of(0x11L));
      assertThat(log.wave(new WaveId(2)).orElseThrow().position().describe(Object::toString))
          .contains("HSA_ENABLE_DEBUG");
      assertThat(Dwords.of(Logs.lds(log, 3))).containsExactly(1, 2);
      assertThat(Dwords.of(log.readMemory(null, Address.global(0x7e0000000018L), 64)))
          .containsExactly(10, 11, 12);
      assertThat(log.warnings())
          .noneMatch(each -> each.contains("interleaved"))
          .anyMatch(each -> each.contains("RESERVED"));
    }
  }

  @Test
  void aSecondDumpIsAProcessOfItsOwn() throws IOException {
    MadeWave later = MadeWave.of(1, 64, 2, 0, new Random(7));
    List<CrashLog> logs = Logs.processes(write(MadeWave.of(1).text() + later.text()));
    assertThat(List.of(MadeWave.of(1).countMissing(logs.get(0)), later.countMissing(logs.get(1))))
        .containsOnly(0);
  }

  @Test
  void aLogThatWasOverwrittenLendsNoValue() throws IOException {
    try (CrashLog log = Logs.only(write(MadeWave.of(1).text()))) {
      write(MadeWave.of(2).text());
      assertThat(log.readScalar(new WaveId(1), Register.sgpr(0)).describe(Object::toString))
          .contains("has changed");
    }
  }
}
