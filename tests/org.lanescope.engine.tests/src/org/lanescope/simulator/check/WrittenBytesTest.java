package org.lanescope.simulator.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Compares the bits with a plain array of flags, around the ends of words and pages. */
class WrittenBytesTest {
  private static final int SIZE = (1 << 18) + 200;

  @Property(tries = 20, seed = "7")
  void agreesWithAFlagForEachByte(@ForAll long seed) {
    Random random = new Random(seed);
    WrittenBytes written = new WrittenBytes(SIZE);
    boolean[] flags = new boolean[SIZE];
    if (random.nextBoolean()) {
      written.mark(0, SIZE - 100);
      Arrays.fill(flags, 0, SIZE - 100, true);
      written.spoil(0, 1, false);
    }
    for (int step = 0; step < 200; step++) {
      int from = SIZE - 1 - random.nextInt(400);
      int to = Math.min(SIZE, from + 1 + random.nextInt(random.nextBoolean() ? 4 : 150));
      assertThat(written.areAllDefined(from, to))
          .isEqualTo(IntStream.range(from, to).allMatch(at -> flags[at]));
      assertThat(written.isAnyDefined(from, to))
          .isEqualTo(IntStream.range(from, to).anyMatch(at -> flags[at]));
      boolean defines = random.nextBoolean();
      if (defines) {
        written.mark(from, to);
      } else {
        written.spoil(from, to, false);
      }
      Arrays.fill(flags, from, to, defines);
    }
    written.mark(1, SIZE);
    assertThat(written.isComplete()).isFalse();
    written.mark(0, 1);
    assertThat(written.isComplete()).isTrue();
  }
}
