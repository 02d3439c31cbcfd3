package org.lanescope.debugger.expression;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.lanescope.console.ConsoleDriver;
import org.lanescope.core.Focus;
import org.lanescope.core.LaneTable;
import org.lanescope.core.Reading;
import org.lanescope.core.StopReason;
import org.lanescope.core.Wave;
import org.lanescope.debugger.Inspector;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Hip;

/** The fixture of nested templates, with the values that its run on the CPU gives. */
public final class Particles {
  public static final String SOURCE = "particles.hip";

  /** The work-items of a workgroup, and of the grid. */
  public static final int GROUP_SIZE = 96;

  public static final int ITEMS = 5 * GROUP_SIZE;

  private final Map<Key, Map<Integer, Expected>> expected = new LinkedHashMap<>();
  private final Set<Integer> items = new HashSet<>();
  private final List<String> wrong = new ArrayList<>();
  private final Set<String> unavailable = new TreeSet<>();
  private int right;
  private int compared;

  private record Key(int frame, String expression) {}

  private record Expected(String kind, String value) {
    boolean isShownBy(String text) {
      return switch (kind) {
        case "float" -> Float.valueOf(value).equals(Float.valueOf(text));
        case "double" -> Double.valueOf(value).equals(Double.valueOf(text));
        case "integer" ->
            value.equals(text.replace("true", "1").replace("false", "0").split(" ", 2)[0]);
        default -> text.equals(value) || text.endsWith(" " + value);
      };
    }
  }

  /** Reads what the program wrote before its launch. */
  public Particles(Path written) throws IOException {
    for (String line : Files.readAllLines(written)) {
      String[] parts = line.split("\\|", 5);
      expected
          .computeIfAbsent(new Key(Integer.parseInt(parts[1]), parts[4]), _ -> new HashMap<>())
          .put(Integer.valueOf(parts[0]), new Expected(parts[2], parts[3]));
    }
  }

  public static Hip fixture() {
    return Hip.fixture("values/" + SOURCE)
        .arch("gfx90a", "gfx1030")
        .flags("-std=c++20", "-ffp-contract=off");
  }

  public static int line(String marker) {
    return Checkout.line(Checkout.fixture("values/" + SOURCE), marker);
  }

  /** Runs to the line at which the CPU's values hold. */
  public static Particles runToDeepest(ConsoleDriver gpu, Path folder) throws IOException {
    Path written = folder.resolve("expected");
    gpu.text("break " + SOURCE + ":" + line("deep"));
    assertThat(gpu.lineAfter("run '" + written + "'")).isEqualTo(line("deep"));
    return new Particles(written);
  }

  /** Compares every expression in every active lane of the waves that are at the breakpoint. */
  public Particles compare(Inspector inspector) {
    for (Wave wave : inspector.target().waves()) {
      if (wave.reasons().contains(StopReason.BREAKPOINT)) {
        expected.keySet().forEach(key -> compare(inspector, wave, key));
      }
    }
    return this;
  }

  private void compare(Inspector inspector, Wave wave, Key key) {
    LaneTable table =
        new LaneTables(inspector, new Focus(wave.id(), 0, key.frame()), false, Format.NATURAL)
            .of(List.of(key.expression()));
    LaneTable.Column column = table.columns().getFirst();
    int first = wave.position().require("The position").workgroup().x() * GROUP_SIZE;
    for (int lane : wave.exec().require("EXEC").lanes().toArray()) {
      int item = first + table.rows().get(lane).workItem().x();
      Expected value = expected.get(key).get(item);
      Reading<String> cell =
          column.error() == null ? column.cells().get(lane) : Reading.unavailable(column.error());
      items.add(item);
      compared++;
      String text = cell.describe(known -> known);
      if (text.contains("unavailable (")) {
        unavailable.add(key.expression() + ": " + text);
      } else if (value.isShownBy(text)) {
        right++;
      } else {
        wrong.add("%s in item %d is %s, not %s".formatted(key, item, text, value.value()));
      }
    }
  }

  public int itemsCompared() {
    return items.size();
  }

  /** The first wrong lane of each expression. */
  public List<String> wrong() {
    Set<String> seen = new HashSet<>();
    return wrong.stream().filter(each -> seen.add(each.split(" in item ", 2)[0])).toList();
  }

  public Set<String> unavailable() {
    return unavailable;
  }

  public double shareRight() {
    return (double) right / compared;
  }

  public void assertAllRight() {
    assertThat(wrong()).isEmpty();
    assertThat(unavailable).isEmpty();
    assertThat(right).isPositive();
  }
}
