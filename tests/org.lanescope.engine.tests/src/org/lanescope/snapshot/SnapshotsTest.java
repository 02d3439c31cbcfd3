package org.lanescope.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lanescope.console.ConsoleDriver;
import org.lanescope.console.report.ComparisonText;
import org.lanescope.console.report.TextReport;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.Comparison;
import org.lanescope.core.CrashReport;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Reading;
import org.lanescope.core.Recording;
import org.lanescope.core.Register;
import org.lanescope.core.StopReason;
import org.lanescope.core.Target;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveLane;
import org.lanescope.core.WaveState;
import org.lanescope.debugger.Inspector;
import org.lanescope.debugger.triage.Comparer;
import org.lanescope.debugger.triage.Triage;
import org.lanescope.isa.IsaDisassembler;
import org.lanescope.report.read.LogReader;
import org.lanescope.testkit.Checkout;

/** A snapshot shows what its source showed, and a bad one is refused by name. */
class SnapshotsTest {
  private static final String HEADER = "Lanescope snapshot, format 1\n";

  @TempDir Path folder;

  private static Inspector inspect(Target target) {
    Inspector inspector = Inspector.of(target, IsaDisassembler::of);
    inspector.code().update();
    return inspector;
  }

  private static List<Inspector> open(Path file) {
    return Snapshots.open(file).processes().stream().map(SnapshotsTest::inspect).toList();
  }

  private static void assertShowsTheSame(Inspector copy, Inspector source) {
    assertThat(copy.target().agents()).isEqualTo(source.target().agents());
    assertThat(copy.target().queues()).isEqualTo(source.target().queues());
    assertThat(copy.target().dispatches()).isEqualTo(source.target().dispatches());
    assertThat(copy.target().waves()).isEqualTo(source.target().waves());
    for (Wave wave : source.target().waves()) {
      assertThat(copy.stacks().of(wave)).isEqualTo(source.stacks().of(wave));
      assertThat(copy.target().dispatchOf(wave)).isEqualTo(source.target().dispatchOf(wave));
      assertThat(copy.target().registers(wave.id()))
          .isEqualTo(source.target().registers(wave.id()));
      for (int lane : List.of(0, 1, wave.size() - 1)) {
        WaveLane at = new WaveLane(wave.id(), lane);
        source
            .target()
            .registers(wave.id())
            .forEach(
                register ->
                    assertThat(copy.read(at, register).known())
                        .isEqualTo(source.read(at, register).known()));
      }
      Function<Inspector, byte[]> lds =
          each ->
              each.readMemory(
                      new WaveLane(wave.id(), 0), new Address(AddressSpace.LOCAL, 0), 1 << 16)
                  .bytes();
      assertThat(lds.apply(copy)).isEqualTo(lds.apply(source));
    }
    assertThat(Triage.of(List.of(copy))).isEqualTo(Triage.of(List.of(source)));
  }

  private Path save(ConsoleDriver gpu, String name) {
    Path file = folder.resolve(name);
    gpu.text("snapshot " + file);
    return file;
  }

  @ParameterizedTest
  @CsvSource({
    "gfx90a,stepping.hip,break factorial,run",
    "gfx1030,stepping.hip,break triple,run",
    "gfx90a,trouble.hip,help,run wild"
  })
  void aStopIsSavedWhole(String architecture, String source, String prepare, String run) {
    try (ConsoleDriver gpu =
        new ConsoleDriver(ConsoleDriver.fixture(source).executable(), architecture)) {
      gpu.text(prepare);
      gpu.stop(run);
      assertShowsTheSame(
          open(save(gpu, "arrêt 1.lanescope")).getFirst(), gpu.debugger().inspector());
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "reports/amd-readme-assert-trap.txt",
        "reports/atom-trimmed-markdown.txt",
        "reports/mfc-rocm631-cray-fortran.txt",
        "reports/legacy-v1-debug-trap.txt",
        "reports/e3sm-srun-rank-prefix.txt",
        "cores/gfx1100-agent.txt"
      })
  void aLogIsSavedWhole(String name) {
    try (Target log =
        LogReader.open(
                new Recording.Log(List.of(Checkout.shared(name)), null, List.of()),
                IsaDisassembler::of,
                Recording.Progress.NONE)
            .target()) {
      Snapshots.save(List.of(log), folder.resolve("log"));
      assertShowsTheSame(open(folder.resolve("log")).getFirst(), inspect(log));
    }
  }

  @Test
  void aComparisonTellsWhatAStepChanged() {
    try (ConsoleDriver gpu =
        new ConsoleDriver(ConsoleDriver.fixture("stepping.hip").executable(), "gfx90a")) {
      gpu.text("break stepping.hip:" + ConsoleDriver.line("stepping.hip", "fill"));
      gpu.stop("run");
      Path before = save(gpu, "before");
      gpu.stop("stepi");
      assertThat(ComparisonText.of(Comparer.compare(open(before), open(save(gpu, "inched")))))
          .contains("(0,0,0): within ");
      gpu.stop("next");
      gpu.text("wave 3");
      gpu.text("set var $v7 = ~$v7");
      Comparison comparison = Comparer.compare(open(before), open(save(gpu, "after")));
      assertThat(comparison.changed())
          .extracting(change -> change.after().id().value(), Comparison.WaveChange::moved)
          .containsExactly(tuple(1L, true), tuple(3L, false));
      assertThat(comparison.changed().getLast().registers()).containsExactly(Register.vgpr(7));
      assertThat(comparison.unchanged()).isEqualTo(2);
      assertThat(ComparisonText.of(comparison))
          .contains("workgroup (0,0,0): 32-bit cells 0-63")
          .doesNotContain("(1,0,0): 32-bit");
    }
  }

  @Test
  void aComparisonNamesTheWaveThatABarrierWaitsFor() {
    try (ConsoleDriver gpu =
        new ConsoleDriver(ConsoleDriver.fixture("trouble.hip").executable(), "gfx90a")) {
      gpu.suspendWhen(
          () ->
              gpu.debugger().inspector().target().waves().stream()
                  .anyMatch(wave -> wave.state() == WaveState.AT_BARRIER));
      gpu.stop("run stuck");
      List<Inspector> hang = open(save(gpu, "hang"));
      assertThat(Comparer.compare(hang, hang).barriers())
          .singleElement()
          .satisfies(
              gap ->
                  assertThat(gap.missing())
                      .extracting(wave -> wave.id().value())
                      .containsExactly(2L));
    }
  }

  /** Saved by the first release, from the log beside it. It must open in every later one. */
  @Test
  void format1StillOpens() {
    Inspector process = open(Checkout.fixture("snapshot/format-1.lanescope")).getFirst();
    WaveLane lane = new WaveLane(new WaveId(7), 3);
    assertThat(process.wave(lane).reasons()).containsExactly(StopReason.MEMORY_VIOLATION);
    assertThat(process.read(lane, Register.vgpr(0))).isEqualTo(Reading.of(0x100cL));
    assertThat(process.read(lane, Register.sgpr(1))).isEqualTo(Reading.of(0xcafeL));
    assertThat(process.readMemory(lane, new Address(AddressSpace.LOCAL, 4), 1).bytes())
        .containsExactly(2);
    assertThat(Triage.of(List.of(process)).groups().getFirst().suspects().getFirst().lanes())
        .extracting(CrashReport.LaneAddress::lane)
        .containsExactly(0, 1, 2, 3);
  }

  @Test
  void aNewerOrDamagedFileIsRefusedByName() throws IOException {
    byte[] good = Files.readAllBytes(Checkout.fixture("snapshot/format-1.lanescope"));
    byte[] newer = good.clone();
    newer[HEADER.length() - 2] = '2';
    assertThatThrownBy(() -> Snapshots.open(Files.write(folder.resolve("newer"), newer)))
        .hasMessageContaining("format 2")
        .hasMessageContaining("Update");
    assertThatThrownBy(
            () ->
                Snapshots.open(
                    Files.write(folder.resolve("cut"), Arrays.copyOf(good, good.length - 20))))
        .hasMessageContaining("cut short");
    good[good.length / 2] ^= 1;
    assertThatThrownBy(() -> Snapshots.open(Files.write(folder.resolve("flipped"), good)))
        .hasMessageContaining("flipped")
        .hasMessageContaining("damaged");
  }

  /** Damage inside the compression gets past its checksum, to the model's reader. */
  @Test
  void aCorruptModelIsRefusedOrUsable() throws IOException {
    byte[] plain;
    try (InputStream in = Files.newInputStream(Checkout.fixture("snapshot/format-1.lanescope"))) {
      in.skipNBytes(HEADER.length());
      plain = new GZIPInputStream(in).readAllBytes();
    }
    Random random = new Random(4);
    int refused = 0;
    for (int round = 0; round < 150; round++) {
      byte[] damaged = plain.clone();
      damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
      try (OutputStream out = Files.newOutputStream(folder.resolve("damaged"))) {
        out.write(HEADER.getBytes(StandardCharsets.US_ASCII));
        try (GZIPOutputStream packed = new GZIPOutputStream(out)) {
          packed.write(damaged);
        }
      }
      try {
        TextReport.of(Triage.of(open(folder.resolve("damaged"))));
      } catch (LanescopeException _) {
        refused++;
      }
    }
    assertThat(refused).isPositive();
  }
}
