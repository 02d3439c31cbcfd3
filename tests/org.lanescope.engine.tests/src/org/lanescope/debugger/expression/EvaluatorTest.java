package org.lanescope.debugger.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lanescope.console.ConsoleDriver;
import org.lanescope.core.LanescopeException;
import org.lanescope.testkit.Command;
import org.lanescope.testkit.Llvm;

/** Compares arithmetic with the C compiler's. */
class EvaluatorTest {
  private static final List<String> ATOMS =
      List.of(
          "0",
          "1",
          "7",
          "255",
          "0x7fffffff",
          "0xffffffff",
          "4294967296",
          "3u",
          "5L",
          "0xfedcba9876543210",
          "010",
          "0b101",
          "(char)200",
          "(unsigned short)70000",
          "(long)-9");
  private static final List<String> OPERATORS =
      List.of("+", "-", "*", "&", "|", "^", "<", "<=", ">", ">=", "==", "!=", "&&", "||");

  private static final List<String> INTEGER_TYPES =
      List.of(
          "bool",
          "signed char",
          "unsigned char",
          "short int",
          "int",
          "unsigned",
          "long long",
          "long unsigned");
  private static final List<String> NUMBERS =
      List.of(
          "0.1",
          "0.1f",
          "-2.5e3f",
          "1e-7",
          "65519.999",
          "1.00048828125000001",
          "1.00048828126",
          "0x1000001000000001",
          "0x8000008000000001",
          "(unsigned long)1.5e19",
          "(short)-7.9",
          "'a'",
          "'\\n'",
          "'\\xf0'");

  private final Evaluator evaluator =
      new Evaluator(new ConsoleDriver(Path.of("unused"), "gfx90a").debugger(), null);

  private static String expression(Random random, int depth) {
    if (depth == 0) {
      return ATOMS.get(random.nextInt(ATOMS.size()));
    }
    String left = expression(random, depth - 1);
    return switch (random.nextInt(8)) {
      case 0 -> "-~!".charAt(random.nextInt(3)) + "(" + left + ")";
      case 1 ->
          "(("
              + left
              + ") "
              + (random.nextBoolean() ? "<<" : ">>")
              + " "
              + random.nextInt(31)
              + ")";
      case 2 -> left + (random.nextBoolean() ? " / " : " % ") + (2 + random.nextInt(9));
      case 3 -> "(" + left + ")";
      default ->
          left
              + " "
              + OPERATORS.get(random.nextInt(OPERATORS.size()))
              + " "
              + expression(random, depth - 1);
    };
  }

  private static List<String> printedByC(Path folder, List<String> statements) throws IOException {
    Path source =
        Files.writeString(
            folder.resolve("oracle.c"),
            "#include <stdbool.h>\n#include <stdio.h>\nint main(void) {\n"
                + String.join("\n", statements)
                + "\n}\n");
    Llvm.V19.run(
        "clang", "-w", "-fwrapv", "-ffp-contract=off", source, "-o", folder.resolve("oracle"));
    return Command.output(folder.resolve("oracle")).lines().toList();
  }

  @Test
  void integersHaveTheValuesThatCGives(@TempDir Path folder) throws IOException {
    Random random = new Random(20);
    List<String> expressions = Stream.generate(() -> expression(random, 4)).limit(600).toList();
    List<String> expected =
        printedByC(
            folder,
            expressions.stream()
                .map(text -> "printf(\"%lld\\n\", (long long)(" + text + "));")
                .toList());
    for (int index = 0; index < expressions.size(); index++) {
      assertThat(evaluator.evaluate(expressions.get(index)).asLong())
          .as(expressions.get(index))
          .hasToString(expected.get(index));
    }
  }

  @Test
  void floatingPointHasTheValuesThatCGives(@TempDir Path folder) throws IOException {
    List<String> expressions =
        List.of(
            "1 / 3.0",
            "1 / 3.0f",
            "0.1f + 0.2",
            "-.5e-3 * 7",
            "(float)16777217",
            "(int)-2.9",
            "0xffffffffffffffff * 1.0",
            "2.5 > 2");
    List<String> expected =
        printedByC(
            folder,
            expressions.stream()
                .map(text -> "printf(\"%a\\n\", (double)(" + text + "));")
                .toList());
    assertThat(expressions.stream().map(text -> evaluator.evaluate(text).asDouble()))
        .containsExactlyElementsOf(expected.stream().map(Double::valueOf).toList());
  }

  /** Floating-point numbers are never cast to integers, which C defines only within their range. */
  private static String mixed(Random random, int depth) {
    if (depth == 0) {
      return random.nextBoolean()
          ? "(" + pick(random, INTEGER_TYPES) + ")" + pick(random, ATOMS)
          : pick(random, NUMBERS);
    }
    String left = mixed(random, depth - 1);
    String right = mixed(random, depth - 1);
    return switch (random.nextInt(6)) {
      case 0 -> "(%s)(%s)".formatted(pick(random, List.of("float", "double", "bool")), left);
      case 1 -> "(%s ? %s : %s)".formatted(mixed(random, 0), left, right);
      case 2 -> "(float)(_Float16)(%s)".formatted(left);
      case 3 -> "-(%s) / 3.0f".formatted(left);
      default ->
          "(%s %s %s)".formatted(left, pick(random, List.of("+", "-", "*", "<", "==")), right);
    };
  }

  private static String pick(Random random, List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  @Test
  void conversionsGiveTheValuesAndSizesThatCGives(@TempDir Path folder) throws IOException {
    Random random = new Random(21);
    List<String> expressions =
        Stream.generate(() -> mixed(random, 3))
            .limit(500)
            .flatMap(text -> Stream.of(text, "sizeof(" + text + " + 0)"))
            .toList();
    List<String> expected =
        printedByC(
            folder,
            expressions.stream()
                .map(text -> "printf(\"%a\\n\", (double)(" + text + "));")
                .toList());
    for (int index = 0; index < expressions.size(); index++) {
      String number = expected.get(index).replace("inf", "Infinity").replace("nan", "NaN");
      assertThat((Object) evaluator.evaluate(expressions.get(index)).asDouble())
          .as(expressions.get(index))
          .isEqualTo(Double.valueOf(number));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "local#0x10 + 4;local#0x14",
        "(int*)local#8 + 2;local#0x10",
        "private_lane#(2 * 8);private_lane#0x10"
      })
  void addressesKeepTheirSpace(String text, String shown) {
    assertThat(evaluator.show(text, Format.NATURAL)).isEqualTo(shown);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "1 +;the end",
        "(1;Expected \")\"",
        "1 2;column 3",
        "1 / 0;zero",
        "shared#4;local",
        "*4;not a pointer",
        "1.5 & 1;integers",
        "0x1ffffffffffffffff;64 bits",
        "1 << 40;1L",
        "v3;$v3",
        "3 = 4;assigned",
        "$q1;register"
      })
  void aBadExpressionIsNamed(String text, String complaint) {
    assertThatThrownBy(() -> evaluator.evaluate(text))
        .isInstanceOf(LanescopeException.class)
        .hasMessageContaining(complaint);
  }

  @Test
  void refusesExpressionsPastItsLimits() {
    assertThatThrownBy(() -> evaluator.evaluate("(".repeat(400) + "1" + ")".repeat(400)))
        .hasMessageContaining("64 levels");
    assertThatThrownBy(() -> evaluator.evaluate("1?".repeat(100) + "1" + ":1".repeat(100)))
        .hasMessageContaining("64 levels");
    assertThatThrownBy(() -> evaluator.evaluate("1+".repeat(600) + "1"))
        .hasMessageContaining("1000 characters");
  }
}
