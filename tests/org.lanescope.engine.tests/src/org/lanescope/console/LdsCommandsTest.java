package org.lanescope.console;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Hip;

/** The addresses of "info lds" against the subscripts in the source. */
class LdsCommandsTest {
  private static final int MOST_STEPS = 400;

  @ParameterizedTest
  @ValueSource(strings = {"gfx942", "gfx1201"})
  void optimisedCodeHasSinglePairedAndWideReads(String architecture) {
    Path program = Hip.fixture("views/banks.hip").arch(architecture).optimize(2).executable();
    try (var gpu = new ConsoleDriver(program, architecture)) {
      List.of("words", "pair", "quads").forEach(kernel -> gpu.text("tbreak " + kernel));
      gpu.stop("run");
      runToRead(gpu);
      assertThat(addresses(gpu)).isEqualTo(lanes().map(lane -> 24 * lane).boxed().toList());
      assertThat(gpu.text("info lds"))
          .contains("4-byte read in lanes 0-31; 2-way conflict in 16 banks.")
          .containsPattern("\n1 +local#0x18 +conflict in bank 6: lanes 1,17");

      gpu.stop("continue");
      runToRead(gpu);
      assertThat(addresses(gpu))
          .isEqualTo(
              lanes().flatMap(lane -> IntStream.of(8 * lane + 4, 8 * lane + 160)).boxed().toList());

      gpu.stop("continue");
      assertThat(runToRead(gpu).get("bytes").getAsInt()).isEqualTo(16);
      assertThat(addresses(gpu)).isEqualTo(lanes().map(lane -> 64 * lane).boxed().toList());
      assertThat(gpu.column("info lds", "conflicts", "ways")).containsOnly("4");
    }
  }

  @Test
  void unoptimisedCodeReachesLdsThroughFlatAddressesInTheActiveLanes() {
    int even = Checkout.line(Checkout.fixture("views/tiles.hip"), "even");
    try (var gpu = new ConsoleDriver(Hip.fixture("views/tiles.hip").executable(), "gfx90a")) {
      gpu.text("tbreak tiles.hip:" + even);
      gpu.stop("run");
      assertThat(gpu.text("info lds")).contains("does not reach LDS");
      assertThat(stepToRead(gpu).get("instruction").getAsString()).startsWith("flat_load");
      assertThat(addresses(gpu)).isEqualTo(lanes().map(half -> 8 * half).boxed().toList());
      assertThat(gpu.text("info lds")).contains("no bank conflict");
    }
  }

  /** The kernels' one read of LDS follows the loop that fills it. */
  private static JsonObject runToRead(ConsoleDriver gpu) {
    String read =
        gpu.text("disassemble")
            .lines()
            .filter(line -> line.matches(".*ds_(read|load).*"))
            .findFirst()
            .orElseThrow();
    gpu.text("tbreak *" + read.replaceFirst(".*?(0x\\p{XDigit}+).*", "$1"));
    gpu.stop("continue");
    return gpu.json("info lds");
  }

  private static JsonObject stepToRead(ConsoleDriver gpu) {
    for (int step = 0; step < MOST_STEPS && addresses(gpu).isEmpty(); step++) {
      gpu.stop("stepi");
    }
    return gpu.json("info lds");
  }

  private static IntStream lanes() {
    return IntStream.range(0, 32);
  }

  private static List<Integer> addresses(ConsoleDriver gpu) {
    return gpu.column("info lds", "lanes", "address").stream().map(Integer::decode).toList();
  }
}
