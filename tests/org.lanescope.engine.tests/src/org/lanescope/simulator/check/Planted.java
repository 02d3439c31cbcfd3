package org.lanescope.simulator.check;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lanescope.console.ConsoleDriver;
import org.lanescope.core.Finding;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Hip;

/** The fixtures with planted bugs, and runs of programs with checks. */
final class Planted {
  private static final Pattern MARKER = Pattern.compile("// finds ([a-z-]+) (\\w+)");

  /** A line on which a check must find the bug of a kernel. */
  record Mark(String kind, String kernel, int line) {}

  /** How a run ended. */
  record Outcome(int status, List<Finding> findings) {}

  private Planted() {}

  static Hip hip() {
    return Hip.fixture("checks/planted.hip");
  }

  static List<Mark> marks(String fixture) throws IOException {
    List<String> lines = Files.readAllLines(Checkout.fixture("checks/" + fixture));
    List<Mark> marks = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      Matcher marker = MARKER.matcher(lines.get(i));
      if (marker.find()) {
        marks.add(new Mark(marker.group(1), marker.group(2), i + 1));
      }
    }
    return marks;
  }

  /** The marked lines of a kernel of the HIP fixture. */
  static List<Integer> linesOf(String kernel) throws IOException {
    return marks("planted.hip").stream()
        .filter(mark -> mark.kernel().equals(kernel))
        .map(Mark::line)
        .toList();
  }

  /** Runs a program to its end, through all its stops, with every check but one for NaNs. */
  static Outcome run(Path program, String architecture, String arguments) {
    try (ConsoleDriver console = new ConsoleDriver(program, architecture)) {
      console.text("catch all");
      JsonObject answer = console.json("run " + arguments);
      while (answer.has("stop")) {
        answer = console.json("continue");
      }
      return new Outcome(answer.get("exit").getAsInt(), console.debugger().checks().findings());
    }
  }
}
