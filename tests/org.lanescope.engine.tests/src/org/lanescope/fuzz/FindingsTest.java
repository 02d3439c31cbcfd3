package org.lanescope.fuzz;

import static org.assertj.core.api.Assertions.assertThatNoException;

import java.nio.charset.StandardCharsets;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Inputs that once broke a reader, run through its fuzz target. */
class FindingsTest {
  @ParameterizedTest
  @ValueSource(strings = {"wave_1: pc=0xffff800000001000 (stopped, reason: MEMORY_VIOLATION)\n"})
  void aLogIsReadOrRefused(String log) {
    assertThatNoException()
        .isThrownBy(() -> LogFuzzer.fuzzerTestOneInput(log.getBytes(StandardCharsets.UTF_8)));
  }
}
