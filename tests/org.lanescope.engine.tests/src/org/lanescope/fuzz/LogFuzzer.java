package org.lanescope.fuzz;

import java.io.IOException;
import java.util.List;
import org.lanescope.console.report.HtmlReport;
import org.lanescope.console.report.TextReport;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.CrashReport;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Recording;
import org.lanescope.core.Register;
import org.lanescope.core.Target;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveLane;
import org.lanescope.debugger.Debugger;
import org.lanescope.isa.IsaDisassembler;
import org.lanescope.report.read.LogReader;

/**
 * Reads a log, sums it up and opens its waves. Only opening it may fail, and only with a message.
 */
public final class LogFuzzer {
  private LogFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    Recording.Opened opened;
    try {
      opened =
          LogReader.open(
              new Recording.Log(List.of(Scratch.holding(input)), null, List.of()),
              IsaDisassembler::of,
              Recording.Progress.NONE);
    } catch (LanescopeException _) {
      return;
    }
    try (Debugger debugger = new Debugger(IsaDisassembler::of, _ -> {})) {
      debugger.open(opened);
      debugger.begin();
      CrashReport report = debugger.triage();
      TextReport.of(report);
      HtmlReport.of(report);
      opened.processes().forEach(log -> log.waves().forEach(wave -> readAll(log, wave)));
    }
  }

  private static void readAll(Target log, Wave wave) {
    WaveLane lane = new WaveLane(wave.id(), wave.size() - 1);
    for (Register register : log.registers(wave.id())) {
      log.readScalar(wave.id(), register);
      log.readVector(wave.id(), register);
      log.readLane(lane, register);
    }
    log.readMemory(lane, new Address(AddressSpace.LOCAL, 0), 1 << 16);
    log.readMemory(lane, Address.global(wave.pc().require("The pc")), 64);
  }
}
