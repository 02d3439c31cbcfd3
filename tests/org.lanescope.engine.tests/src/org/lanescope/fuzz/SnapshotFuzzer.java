package org.lanescope.fuzz;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.zip.GZIPOutputStream;
import org.lanescope.console.report.TextReport;
import org.lanescope.core.LanescopeException;
import org.lanescope.debugger.Debugger;
import org.lanescope.isa.IsaDisassembler;
import org.lanescope.snapshot.Snapshots;

/** Opens a snapshot and sums it up. The input is packed here, so that it gets past the checksum. */
public final class SnapshotFuzzer {
  private SnapshotFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    file.writeBytes("Lanescope snapshot, format 1\n".getBytes(StandardCharsets.US_ASCII));
    try (GZIPOutputStream packed = new GZIPOutputStream(file)) {
      packed.write(input);
    }
    try (Debugger debugger = new Debugger(IsaDisassembler::of, _ -> {})) {
      debugger.open(Snapshots.open(Scratch.holding(file.toByteArray())));
      debugger.begin();
      TextReport.of(debugger.triage());
    } catch (LanescopeException _) {
      // A refusal is the right answer.
    }
  }
}
