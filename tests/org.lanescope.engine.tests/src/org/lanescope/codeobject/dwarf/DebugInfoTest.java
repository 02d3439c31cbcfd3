package org.lanescope.codeobject.dwarf;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lanescope.codeobject.CodeObject;
import org.lanescope.codeobject.Shapes;
import org.lanescope.core.SourceLine;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Hip;
import org.lanescope.testkit.Llvm;

/** Lines and scopes, checked at every instruction against llvm-symbolizer and llvm-dwarfdump. */
class DebugInfoTest {
  static Stream<Path> builds() {
    Hip shapes = Shapes.source();
    return Stream.of(
            shapes,
            shapes.optimize(2),
            shapes.optimize(2).flags("-gdwarf-4"),
            shapes.optimize(2).flags("-gdwarf-4", "-ffunction-sections"),
            shapes
                .optimize(2)
                .flags("-ffunction-sections", "-fdebug-prefix-map=" + Checkout.root() + "=."),
            shapes.optimize(2).with(Llvm.V22).arch("gfx1030"),
            Hip.fixture("runtime/scenarios.hip").optimize(2))
        .map(Hip::codeObject);
  }

  @ParameterizedTest
  @MethodSource("builds")
  void framesAreThoseOfTheSymbolizer(Path file) {
    CodeObject code = Shapes.read(file);
    List<Long> addresses =
        code.functions().stream()
            .flatMap(
                function ->
                    LongStream.iterate(
                            function.address(), function::contains, address -> address + 4)
                        .boxed())
            .filter(address -> code.debugInfo().rowAt(address).isPresent())
            .toList();
    String input = addresses.stream().map(address -> address + "\n").collect(Collectors.joining());
    List<String> answers =
        Llvm.V22
            .pipe(
                input,
                "llvm-symbolizer",
                "--output-style=JSON",
                "--functions=short",
                "--obj=" + file)
            .lines()
            .toList();

    assertThat(answers).hasSizeGreaterThan(100).hasSameSizeAs(addresses);
    for (int i = 0; i < addresses.size(); i++) {
      List<JsonElement> expected =
          JsonParser.parseString(answers.get(i))
              .getAsJsonObject()
              .getAsJsonArray("Symbol")
              .asList();
      assertFrames(code.debugInfo(), addresses.get(i), expected);
    }
  }

  @ParameterizedTest
  @MethodSource("builds")
  void rowsAreThoseOfDwarfdump(Path file) {
    DebugInfo debugInfo = Shapes.read(file).debugInfo();
    Map<Long, String> expected = new TreeMap<>();
    Set<Long> prologueEnds = new HashSet<>();
    for (String row :
        Shapes.matches(
            Llvm.V22.run("llvm-dwarfdump", "--debug-line", file),
            "^0x(\\w{16}) +(\\d+) +(\\d+)(?!.*end_sequence)(.*)$")) {
      String[] fields = row.split(" ");
      long address = Long.parseUnsignedLong(fields[0], 16);
      if (row.contains("prologue_end")) {
        prologueEnds.add(address);
      }
      expected.put(
          address,
          String.join(
              " ",
              fields[1],
              fields[2],
              row.contains("is_stmt") + " " + prologueEnds.contains(address)));
    }
    assertThat(
            debugInfo.files().stream()
                .flatMap(name -> debugInfo.rows(name).stream())
                .collect(
                    Collectors.toMap(
                        LineRow::start,
                        row ->
                            "%d %d %b %b"
                                .formatted(
                                    row.line(),
                                    row.column(),
                                    row.isStatement(),
                                    row.prologueEnd()))))
        .isNotEmpty()
        .isEqualTo(expected);
  }

  @Test
  void scopesHaveQualifiedNamesAndCallSites() {
    DebugInfo debugInfo = Shapes.read(Shapes.source().codeObject()).debugInfo();
    FunctionScope squared = debugInfo.scopesNamed("squared<float>").getFirst();
    List<FunctionScope> chain = debugInfo.scopesAt(squared.entry());

    assertThat(chain)
        .map(FunctionScope::name)
        .containsExactly(
            "shapes::squared<float>", "shapes::Polygon<float, 3>::weight", "weigh<float, 3>");
    assertThat(chain.getFirst()).isSameAs(squared);
    assertThat(chain)
        .flatMap(scope -> scope.callSite().stream().toList())
        .containsExactly(line("shapes.h", "square-call"), line("shapes.hip", "weight-call"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "weigh; 2",
        "weigh<int,4>; 1",
        "Polygon::weight; 2",
        "shapes::Polygon<float, 3>::weight; 1",
        "::rotate; 1",
        "corner; 1",
        "weig; 0",
        "other::weight; 0",
        "shapes; 0"
      })
  void findsScopesByAnySpelling(String spelling, int count) {
    assertThat(Shapes.read(Shapes.source().codeObject()).debugInfo().scopesNamed(spelling))
        .hasSize(count);
  }

  @ParameterizedTest
  @ValueSource(strings = {"zlib", "zstd"})
  void readsCompressedSections(String method, @TempDir Path folder) {
    Path plain = Shapes.source().codeObject();
    Path compressed = folder.resolve("compressed.co");
    Llvm.V22.run("llvm-objcopy", "--compress-debug-sections=" + method, plain, compressed);

    AddressRange all = new AddressRange(0, Long.MAX_VALUE);
    assertThat(Shapes.read(compressed).debugInfo().rowsIn(all))
        .isNotEmpty()
        .isEqualTo(Shapes.read(plain).debugInfo().rowsIn(all));
  }

  @Test
  void saysWhenThereIsNone() {
    DebugInfo debugInfo = Shapes.read(Shapes.source().withoutDebugInfo().codeObject()).debugInfo();
    assertThat(debugInfo.unavailableReason().orElseThrow()).contains("no debug information", "-g");
    assertThat(debugInfo.files()).isEmpty();
  }

  @Test
  void damageCostsOnlyTheDebugInformation(@TempDir Path folder) {
    Path damaged = folder.resolve("damaged.co");
    Llvm.V22.run(
        "llvm-objcopy", "--remove-section=.debug_abbrev", Shapes.source().codeObject(), damaged);

    CodeObject code = Shapes.read(damaged);
    assertThat(code.kernels()).hasSize(3);
    assertThat(code.debugInfo().unavailableReason().orElseThrow())
        .contains("damaged.co", ".debug_abbrev");
  }

  private static void assertFrames(DebugInfo debugInfo, long address, List<JsonElement> expected) {
    List<FunctionScope> scopes = debugInfo.scopesAt(address);
    assertThat(scopes).as("scopes at 0x%x", address).hasSameSizeAs(expected);
    Optional<SourceLine> line = debugInfo.rowAt(address).flatMap(LineRow::sourceLine);
    for (int i = 0; i < scopes.size(); i++) {
      JsonObject frame = expected.get(i).getAsJsonObject();
      String path = Path.of(frame.get("FileName").getAsString()).normalize().toString();
      int number = frame.get("Line").getAsInt();
      assertThat(line)
          .as("line at 0x%x", address)
          .isEqualTo(Optional.of(new SourceLine(path, number)).filter(_ -> number != 0));
      assertThat(scopes.get(i).name()).endsWith(frame.get("FunctionName").getAsString());
      line = scopes.get(i).callSite();
    }
  }

  private static SourceLine line(String file, String marker) {
    Path source = Checkout.fixture("codeobject/" + file);
    return new SourceLine(source.toString(), Checkout.line(source, marker));
  }
}
