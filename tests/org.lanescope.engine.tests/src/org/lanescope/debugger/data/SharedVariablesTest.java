package org.lanescope.debugger.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.Reading;
import org.lanescope.core.SharedVariable;
import org.lanescope.core.Wave;
import org.lanescope.testkit.Checkout;

/** The kernels put the number in each variable's name into it, so the code itself is the oracle. */
class SharedVariablesTest {
  private static final Build PLAIN = Build.of(22, "gfx90a", 0);

  static Stream<Build> usualBuilds() {
    return Stream.of(
        Build.of(19, "gfx1030", 0), Build.of(19, "gfx90a", 2), PLAIN, Build.of(22, "gfx1100", 2));
  }

  static Stream<Build> allBuilds() {
    return Stream.of(19, 22, 23).flatMap(Build::all).filter(build -> build.wave().isUsual());
  }

  @ParameterizedTest
  @MethodSource("usualBuilds")
  void everyVariableIsFoundWhereTheCodePutIt(Build build) {
    Path code = build.compile("shared.hip");
    List<String> several = found(build, code, "several", 0);
    // Optimised, its unused variables leave several layouts of the same size.
    if (build.level() == 0) {
      assertThat(several)
          .containsExactlyInAnyOrder(
              "everywhere1", "b3", "a4", "odd5", "count6", "mixed8", "aligned9");
    }
    assertThat(found(build, code, "called", 0)).containsExactlyInAnyOrder("staged10", "own11");
    assertThat(found(build, code, "first", 0)).containsExactlyInAnyOrder("partial12", "large13");
    assertThat(found(build, code, "second", 0)).containsExactly("partial12");
    assertThat(found(build, code, "dynamic", 40)).containsExactly("head14", "tail15");
  }

  @Tag("full")
  @ParameterizedTest
  @MethodSource("allBuilds")
  void soItIsWithEveryCompiler(Build build) {
    everyVariableIsFoundWhereTheCodePutIt(build);
  }

  @Test
  void variablesAreReadByNameAndListedWithTheirShapes() {
    try (Launched gpu = stoppable(PLAIN, PLAIN.compile("shared.hip"), "several", 0)) {
      Wave wave = gpu.driver().runToStop();
      StackFrame frame = gpu.frame(wave, 0);
      assertThat(Datum.read(frame, 0, "a4[0][0]").require("a4")).startsWith("04");
      assertThat(Datum.read(frame, 0, "everywhere1[0]").require("everywhere1")).startsWith("01");
      assertThat(Datum.read(frame, 0, "unused7")).isEqualTo(Reading.unavailable("optimised out"));
      List<SharedVariable> listed = gpu.inspector().stacks().sharedVariables(wave);
      assertThat(listed)
          .filteredOn(each -> each.name().equals("a4"))
          .extracting("type", "size", "dimensions", "scalar")
          .containsExactly(tuple("float[16][17]", 1088, List.of(16, 17), "f32"));
      assertThat(listed)
          .filteredOn(each -> each.scalar() == null)
          .extracting("name")
          .containsExactly("mixed8");
    }
  }

  @Test
  void aVariableOfAnInlinedFunctionIsFoundThoughClang19LosesItsOwner() {
    Build build = Build.of(19, "gfx1030", 0);
    try (Launched gpu = stoppable(build, build.compile("orphan.hip"), "inlining", 0)) {
      StackFrame frame = gpu.frame(gpu.driver().runToStop(), 0);
      assertThat(Datum.read(frame, 0, "inner[1]")).isEqualTo(Reading.of("07000000"));
    }
  }

  @Test
  void anExternArrayIsAsLongAsTheLaunchMadeIt() {
    try (Launched gpu = stoppable(PLAIN, PLAIN.compile("shared.hip"), "dynamic", 40)) {
      StackFrame frame = gpu.frame(gpu.driver().runToStop(), 0);
      assertThat(frame.scope().variable("tail15").orElseThrow().type().name())
          .isEqualTo("float[10]");
      assertThat(Datum.read(frame, 0, "tail15[0]").require("tail15")).startsWith("0f");
    }
  }

  @Test
  void anExternArrayHasNoNameOnceItsSourceHasChanged(@TempDir Path folder) throws IOException {
    String text = Files.readString(Checkout.fixture("dwarf/shared.hip"));
    Path source = Files.writeString(folder.resolve("changed.hip"), text);
    Path code = PLAIN.compile(source);
    Files.writeString(source, text.replace("float tail15", "short tail15"));
    try (Launched gpu = stoppable(PLAIN, code, "dynamic", 40)) {
      Wave wave = gpu.driver().runToStop();
      assertThat(gpu.frame(wave, 0).scope().variable("tail15")).isEmpty();
      assertThat(gpu.inspector().stacks().sharedVariables(wave))
          .extracting(SharedVariable::name)
          .containsExactly("head14", "(dynamic)");
    }
  }

  @Test
  void whatCouldBeEitherOfTwoArraysIsUnknown() {
    try (Launched gpu = stoppable(PLAIN, PLAIN.compile("shared.hip"), "twins", 0)) {
      Wave wave = gpu.driver().runToStop();
      assertThat(gpu.inspector().stacks().sharedVariables(wave))
          .hasSize(2)
          .allMatch(each -> each.offset().describe(String::valueOf).contains("several layouts"));
      assertThat(Datum.read(gpu.frame(wave, 0), 0, "left16").known()).isEmpty();
    }
    try (Launched gpu = stoppable(PLAIN, PLAIN.compile("shared.hip"), "namesakes", 0)) {
      StackFrame frame = gpu.frame(gpu.driver().runToStop(), 0);
      assertThat(Datum.read(frame, 0, "tile").describe(String::valueOf)).contains("which variable");
    }
  }

  @Tag("full")
  @Test
  void noOffsetIsWrongInRandomPrograms(@TempDir Path folder) throws IOException {
    int known = 0;
    int programs = Integer.getInteger("lanescope.programs", 12);
    for (int seed = 0; seed < programs; seed++) {
      Path source =
          Files.writeString(folder.resolve(seed + ".hip"), RandomKernels.source(new Random(seed)));
      Build build = Build.of(seed % 2 == 0 ? 19 : 22, "gfx90a", seed / 2 % 2 * 2);
      Path code = build.compile(source);
      known +=
          IntStream.range(0, RandomKernels.KERNELS)
              .map(kernel -> found(build, code, "kernel" + kernel, 0).size())
              .sum();
    }
    assertThat(known).isGreaterThan(programs);
  }

  /** The names of the variables with a known offset, each of which is checked. */
  private static List<String> found(Build build, Path code, String kernel, int dynamicLds) {
    try (Launched gpu = stoppable(build, code, kernel, dynamicLds)) {
      Wave wave = gpu.driver().runToStop();
      List<SharedVariable> known =
          gpu.inspector().stacks().sharedVariables(wave).stream()
              .filter(variable -> variable.offset().known().isPresent())
              .toList();
      for (SharedVariable variable : known) {
        Address start = new Address(AddressSpace.LOCAL, variable.offset().require("The offset"));
        assertThat(gpu.frame(wave, 0).memory(start, 0).readUnsigned(1))
            .as("%s in %s of %s", variable, kernel, build)
            .isEqualTo(Reading.of(Long.valueOf(variable.name().replaceAll("\\D", ""))));
      }
      return known.stream().map(SharedVariable::name).toList();
    }
  }

  private static Launched stoppable(Build build, Path code, String kernel, int dynamicLds) {
    return new Launched(code, build.wave().architecture(), kernel, 1, dynamicLds)
        .breakAtCheckpoints();
  }
}
