package org.lanescope.report.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lanescope.console.report.TextReport;
import org.lanescope.core.CrashReport;

/** The runtimes' wordings, and which process a fault is given to. */
class LogFaultsTest {
  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "Memory access fault by GPU node-2 (Agent handle: 0x1) on address (nil). Reason:"
            + " Unknown.;0;2;Unknown;",
        "Memory access fault by GPU node-2 (Agent handle: 0x1) on address 0x5000(may not be exact"
            + " address). Reason: DRAM ECC failure.;0x5000;2;DRAM ECC failure;",
        "Memory access fault by GPU node-2 (Agent handle: 0x1) on address 0x5000.~  Reason: Host"
            + " access only.;0x5000;2;Host access only;",
        "45%|###  | 9/20 [00:10<00:12]Memory access fault by GPU node-2 on address 0x5000. Reason:"
            + " Unknown.;0x5000;2;Unknown;",
        "Memory access fault by GPU node-2 (Agent handle: 0x1) on address 0x50;;2;Memory access"
            + " fault;",
        ":0:rocdevice.cpp :38: 77 us: Memory Fault Error [host: h, GPU index: 0, faulting addr:"
            + " 0x5000, kernel: fill]~Memory access fault by GPU node-2 on address 0x5000. Reason:"
            + " Unknown.;0x5000;2;Unknown;fill",
        "Queue error - HSA_STATUS_ERROR_MEMORY_FAULT~Memory Fault Error [host: h, GPU index: 0,~"
            + " faulting addr: 0x5000,~ kernel: fill]~h kernel:"
            + " usb;0x5000;;HSA_STATUS_ERROR_MEMORY_FAULT;fill",
        "System event (HSA_AMD_GPU_MEMORY_FAULT_EVENT: page not present)~Faulting page:"
            + " 0x5000;0x5000;;page not present;",
        "System event (HSA_AMD_GPU_MEMORY_FAULT_EVENT)~Faulting page: 0x5000~Memory access fault by"
            + " GPU node-2 on address 0x5000. Reason: Unknown.;0x5000;2;Unknown;",
        "HW Exception by GPU node-2 (Agent handle: 0x1) reason :GPU Hang;;2;GPU Hang;",
        "AMDGPU fatal error 1: Received error in queue 0x7f00: HSA_STATUS_ERROR_EXCEPTION:"
            + " Trapped.;;;HSA_STATUS_ERROR_EXCEPTION: Trapped.;"
      })
  void eachWordingGivesOneFault(
      String lines, Long address, Integer node, String reason, String kernel) throws IOException {
    assertThat(Logs.triage(write("log", lines.replace('~', '\n'))).faults())
        .extracting(
            each -> each.rank(),
            each -> each.fault().address(),
            each -> each.fault().node(),
            each -> each.fault().reason(),
            each -> each.fault().kernel())
        .containsExactly(tuple(null, address, node, reason, kernel));
  }

  @Test
  void theLastLaunchIsThatOfTheRankThatFaulted() throws IOException {
    String launch = "%d: :3:rocvirtual.cpp :3056: 1234 us: [pid:7 tid:0x7f] ShaderName : %s\n";
    Path file =
        write(
            "log",
            launch.formatted(1, "first")
                + launch.formatted(1, "_Z4fillPi")
                + launch.formatted(2, "other")
                + "1: "
                + MadeWave.FAULT);
    assertThat(Logs.triage(file).findings())
        .filteredOn(each -> each.contains("last kernel"))
        .singleElement()
        .asString()
        .contains("was fill.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"5: ", ""})
  void aCapturedFolderIsJoinedWithTheJobsOutput(String label) throws IOException {
    write("agent.node1.rank5.4711.log", MadeWave.of(1).text());
    write("agent.node1.rank6.4712.log", "");
    write(".script.sh", MadeWave.FAULT);
    write("job.err", label + MadeWave.FAULT);
    CrashReport report = Logs.triage(folder);
    assertThat(report.faults())
        .extracting(each -> each.rank(), each -> each.fault().kernel())
        .containsExactly(tuple(5, "fill(int*)"));
    assertThat(TextReport.of(report))
        .contains("bad address in rank 5, wave 1, lane 3: 0x7e000000500c");
    assertThat(report.warnings()).hasSize(label.isEmpty() ? 1 : 0);
  }

  @Test
  void faultsWithoutLabelsStillTestTheLanesOfAllRanks() throws IOException {
    write("agent.node1.rank0.11.log", MadeWave.of(1).text());
    write("agent.node1.rank1.12.log", MadeWave.of(2).text());
    write("job.err", MadeWave.FAULT + MadeWave.FAULT.replace("5000", "9000"));
    CrashReport report = Logs.triage(folder);
    assertThat(report.faults())
        .extracting(CrashReport.RankedFault::rank)
        .containsExactly(null, null);
    assertThat(report.groups().getFirst().suspects().getFirst().lanes())
        .extracting(lane -> lane.wave().rank())
        .containsExactly(0, 1);
  }

  @Test
  void aFaultInTwoFilesCountsOnce() throws IOException {
    assertThat(
            Logs.triage(
                    write("agent.log", MadeWave.FAULT + MadeWave.of(1).text()),
                    write("job.err", MadeWave.FAULT))
                .faults())
        .hasSize(1);
  }

  @Test
  void theSignatureIgnoresAddressesAndRanks() throws IOException {
    String crash = MadeWave.FAULT + MadeWave.of(1).text();
    String again =
        Logs.prefixed(
            MadeWave.FAULT + MadeWave.of(8).text().replace("7f00", "7a55"), line -> "7: " + line);
    assertThat(Logs.triage(write("a", crash)).signature())
        .isEqualTo(Logs.triage(write("b", again)).signature())
        .isNotEqualTo(Logs.triage(write("c", crash.replace("fill", "drain"))).signature());
  }
}
