package org.lanescope.simulator.vector;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.foreign.ValueLayout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lanescope.codeobject.CodeObjectSearch;
import org.lanescope.isa.Instruction;
import org.lanescope.simulator.vector.Coverage.Entry;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Hip;
import org.lanescope.testkit.Llvm;

/** The tables in {@code docs/instructions.md} are current. */
class CoverageTest {
  private static final Path PAGE = Checkout.root().resolve("docs/instructions.md");
  private static final Path TESTS =
      Checkout.root().resolve("tests/org.lanescope.engine.tests/src/org/lanescope/simulator");
  private static final String END = "<!-- end -->";

  @TempDir Path folder;

  private final Coverage coverage = new Coverage();

  /** From the strongest. */
  private enum Check {
    P,
    R,
    M,
    L,
    W,
    U
  }

  @Test
  void whatRuns() throws IOException {
    String table =
        coverage.table(all -> all.stream().filter(Entry::executed).count() + " / " + all.size());
    List<Entry> lacking = coverage.entries().stream().filter(each -> !each.executed()).toList();
    assertCurrent("executed", table + "\nLacking:\n\n" + coverage.names(lacking));
  }

  @Tag("full")
  @Test
  void howItIsChecked() throws IOException {
    Set<String> compiled = operationsNamedIn(listingOfRandomKernels());
    Set<String> worked = operationsNamedIn(textOfTests());
    Map<Entry, Check> checks = new LinkedHashMap<>();
    coverage.entries().stream()
        .filter(Entry::executed)
        .forEach(entry -> checks.put(entry, checkOf(entry, compiled, worked)));
    String table =
        coverage.table(
            all ->
                all.stream()
                    .filter(Entry::executed)
                    .collect(groupingBy(checks::get, TreeMap::new, counting()))
                    .entrySet()
                    .stream()
                    .map(count -> count.getValue() + "" + count.getKey())
                    .collect(joining(" ")));
    List<Entry> unchecked = checks.keySet().stream().filter(e -> checks.get(e) == Check.U).toList();
    assertCurrent("checked", table + "\nUnchecked:\n\n" + coverage.names(unchecked));
  }

  private static Check checkOf(Entry entry, Set<String> compiled, Set<String> worked) {
    Instruction instruction = entry.example().decoded();
    if (compiled.contains(instruction.operation())) {
      return Check.P;
    }
    if (Reference.checks(instruction, entry.architecture())) {
      return Check.R;
    }
    if (TransferTest.covers(entry.example())) {
      return Check.M;
    }
    if (entry.family() == Family.MATRIX) {
      return Check.L;
    }
    return worked.contains(instruction.operation()) ? Check.W : Check.U;
  }

  /** A meaning is written once, so it counts on all architectures that have the operation. */
  private Set<String> operationsNamedIn(String text) {
    Set<String> words =
        new HashSet<>(List.of(text.replaceAll("_(e32|e64|sdwa|dpp)", "").split("\\W+")));
    Set<String> operations = new HashSet<>();
    for (Entry entry : coverage.entries()) {
      if (words.contains(entry.name())) {
        operations.add(entry.example().decoded().operation());
      }
    }
    return operations;
  }

  /** Of clang 19 alone, whose output no longer changes. */
  private String listingOfRandomKernels() throws IOException {
    StringBuilder listing = new StringBuilder();
    for (Hip build : RandomKernels.all().filter(each -> each.llvm() == Llvm.V19).toList()) {
      byte[] image =
          CodeObjectSearch.in(build.executable()).getFirst().image().toArray(ValueLayout.JAVA_BYTE);
      Path file = Files.write(folder.resolve("kernels.co"), image);
      listing.append(Llvm.V19.run("llvm-objdump", "-d", "--no-leading-addr", file));
    }
    return listing.toString();
  }

  private static String textOfTests() throws IOException {
    StringBuilder text = new StringBuilder();
    try (Stream<Path> files = Files.walk(TESTS)) {
      for (Path file : files.filter(each -> each.toString().endsWith("Test.java")).toList()) {
        text.append(Files.readString(file));
      }
    }
    return text.toString();
  }

  private static void assertCurrent(String section, String generated) throws IOException {
    String page = Files.readString(PAGE);
    String start = "<!-- " + section + " -->";
    int from = page.indexOf(start) + start.length();
    String current =
        page.substring(0, from) + "\n" + generated + page.substring(page.indexOf(END, from));
    if (Boolean.getBoolean("lanescope.update")) {
      Files.writeString(PAGE, current);
    }
    assertThat(Files.readString(PAGE))
        .as("docs/instructions.md, which this test rewrites with -Dlanescope.update=true")
        .isEqualTo(current);
  }
}
