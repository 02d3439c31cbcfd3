package org.lanescope.codeobject;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.lanescope.core.Architecture;
import org.lanescope.core.LanescopeException;
import org.lanescope.fuzz.DwarfWalk;
import org.lanescope.testkit.Hip;

/** Whatever is wrong with a file, the only failure is a message that names it. */
class DamagedFileTest {
  private static final String NAME = "damaged.bin";

  static Stream<Path> samples() {
    Hip shapes = Shapes.source().optimize(2);
    return Stream.of(
        shapes.codeObject(),
        shapes.flags("-gdwarf-4").codeObject(),
        shapes.bundle(),
        shapes.flags("--offload-compress").bundle());
  }

  @ParameterizedTest
  @MethodSource("samples")
  void everyTruncationIsReported(Path sample) throws IOException {
    MemorySegment whole = MemorySegment.ofArray(Files.readAllBytes(sample));
    for (long size = 0; size < whole.byteSize(); size += 7) {
      MemorySegment cut = whole.asSlice(0, size);
      assertThatThrownBy(() -> readEverything(cut))
          .as("cut at %d", size)
          .isInstanceOf(LanescopeException.class)
          .hasMessageContaining(NAME);
    }
  }

  @ParameterizedTest
  @MethodSource("samples")
  @Timeout(300)
  void corruptionIsReportedOrHarmless(Path sample) throws IOException {
    byte[] original = Files.readAllBytes(sample);
    Random random = new Random(original.length);
    int refused = 0;
    for (int round = 0; round < Integer.getInteger("lanescope.corruptions", 1500); round++) {
      try {
        readEverything(MemorySegment.ofArray(corrupt(original, random)));
      } catch (LanescopeException e) {
        assertThat(e).hasMessageContaining(NAME);
        refused++;
      }
    }
    assertThat(refused).isPositive();
  }

  private static byte[] corrupt(byte[] original, Random random) {
    byte[] bytes = original.clone();
    for (int left = 1 + random.nextInt(4); left > 0; left--) {
      int start = random.nextInt(bytes.length - Long.BYTES);
      if (random.nextBoolean()) {
        bytes[start] = (byte) random.nextInt();
      } else {
        Arrays.fill(
            bytes, start, start + 1 + random.nextInt(Long.BYTES), (byte) (random.nextInt(2) - 1));
      }
    }
    return bytes;
  }

  private static void readEverything(MemorySegment bytes) {
    CodeObjectFile file = CodeObjectFile.of(NAME, bytes);
    for (Architecture architecture : file.architectures()) {
      file.load(architecture).forEach(DwarfWalk::over);
    }
  }
}
