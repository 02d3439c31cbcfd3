package org.lanescope.cli;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import org.lanescope.core.SetupCheck;
import org.lanescope.dbgapi.live.LiveGpus;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code lanescope doctor}. */
@Command(
    name = "doctor",
    description =
        "Check what debugging on a real GPU needs. The status is 1 if a GPU is there but cannot be"
            + " debugged.",
    footer = {"", "Example:", "  lanescope doctor --dbgapi /opt/rocm-6.4.3"})
final class DoctorCommand implements Callable<Integer> {
  @Mixin private LibraryOption library = new LibraryOption();

  @Option(names = "--json", description = "Print the checks as one JSON object.")
  private boolean json;

  @Override
  public Integer call() {
    List<SetupCheck> checks = new LiveGpus(library.path()).check(null);
    if (json) {
      System.out.println(DebugSession.newGson().toJson(Map.of("checks", checks)));
    } else {
      checks.forEach(DoctorCommand::print);
    }
    return checks.stream().anyMatch(check -> check.status() == SetupCheck.Status.PROBLEM) ? 1 : 0;
  }

  private static void print(SetupCheck check) {
    String row = "%-8s %-10s %s%n";
    System.out.printf(
        row, check.status().name().toLowerCase(Locale.ROOT), check.subject(), check.finding());
    if (check.cure() != null) {
      System.out.printf(row, "", "", check.cure());
    }
  }
}
