package org.lanescope.codeobject;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lanescope.codeobject.names.Demangler;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Llvm;

/** Names are spelled as llvm-cxxfilt spells them, and what is no mangled name is left alone. */
class MangledNamesTest {
  @ParameterizedTest
  @EnumSource(Llvm.class)
  void theCornersOfCpp20(Llvm llvm, @TempDir Path folder) {
    Path object = folder.resolve("symbols.o");
    llvm.run(
        "clang++", "-std=c++20", "-w", "-c", Checkout.fixture("names/symbols.cpp"), "-o", object);

    assertAgree(symbols(object), 50);
  }

  @Test
  void theStandardLibrary() {
    assertAgree(symbols("--dynamic", library("libstdc++.so.6")), 5_000);
  }

  @Tag("full")
  @ParameterizedTest
  @ValueSource(strings = {"libLLVM-22.so", "libclang-cpp.so.22.1"})
  void aLargeProgram(String name) {
    assertAgree(symbols("--dynamic", library(name)), 20_000);
  }

  @Test
  void theSuffixOfAKernelDescriptorIsNoPartOfItsName() {
    assertAgree(List.of("_Z4vaddPKf.kd"), 1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "rotate",
        "f",
        "_Z",
        "_Z9short",
        "_ZN2ns",
        "_Z1fIS9_Evv",
        "_Z1fIT_Evv",
        "_ZN1AcvT_Ev",
        "_ZN1AcvT_IS0_EEv"
      })
  void otherSymbolsStayAsTheyAre(String symbol) {
    assertThat(MangledNames.plainName(symbol)).isEqualTo(symbol);
    assertThat(MangledNames.signature(symbol)).isEqualTo(symbol);
  }

  @Test
  void nestingIsReadUpToItsLimit() {
    String deepest = "_Z1f" + "P".repeat(Demangler.MAX_DEPTH - 1) + "i";
    String tooDeep = "_Z1f" + "P".repeat(100_000) + "i";

    assertAgree(List.of(deepest), 1);
    assertThat(MangledNames.signature(tooDeep)).isEqualTo(tooDeep);
  }

  @Test
  void aNameThatDoublesWithEachArgumentIsRefused() {
    StringBuilder symbol = new StringBuilder("_Z1fI1AIiE");
    for (int i = 1; i < 35; i++) {
      String last = "S" + Integer.toString(i, Character.MAX_RADIX).toUpperCase(Locale.ROOT) + "_";
      symbol.append("S0_I").append(last).append(last).append('E');
    }
    String whole = symbol + "Evv";

    assertThat(MangledNames.plainName(whole)).isEqualTo(whole);
  }

  private static String library(String name) {
    return Llvm.V22.run("clang++", "-print-file-name=" + name).strip();
  }

  private static List<String> symbols(Object... arguments) {
    return Llvm.V22
        .run("llvm-nm", arguments)
        .lines()
        .map(line -> line.substring(line.lastIndexOf(' ') + 1).replaceFirst("@.*", ""))
        .filter(symbol -> symbol.startsWith("_Z"))
        .distinct()
        .toList();
  }

  /** Where llvm-cxxfilt itself gives up, a name must come out all the same. */
  private static void assertAgree(List<String> symbols, int atLeast) {
    assertThat(symbols).hasSizeGreaterThanOrEqualTo(atLeast);
    // llvm-cxxfilt fails to expand a constrained pack. A constraint does not show in the name.
    String input = String.join("\n", symbols).replace("TpTk7Addable", "") + "\n";
    List<String> signatures = Llvm.V22.pipe(input, "llvm-cxxfilt").lines().toList();
    List<String> names = Llvm.V22.pipe(input, "llvm-cxxfilt", "--no-params").lines().toList();
    List<String> differences = new ArrayList<>();
    for (int i = 0; i < symbols.size(); i++) {
      String symbol = symbols.get(i);
      compare(symbol, signatures.get(i), MangledNames.signature(symbol), differences);
      compare(symbol, names.get(i), MangledNames.plainName(symbol), differences);
    }
    assertThat(differences).isEmpty();
  }

  private static void compare(
      String symbol, String expected, String actual, List<String> differences) {
    if (expected.equals(symbol) ? actual.equals(symbol) : !actual.equals(expected)) {
      differences.add("%n%s%n  llvm: %s%n  ours: %s".formatted(symbol, expected, actual));
    }
  }
}
