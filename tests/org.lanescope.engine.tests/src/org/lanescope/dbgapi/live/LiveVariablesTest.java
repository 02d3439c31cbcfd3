package org.lanescope.dbgapi.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.lanescope.console.ConsoleDriver;
import org.lanescope.debugger.expression.Particles;

/** Variables on the live target, which reads through ROCdbgapi and unwinds by itself. */
@Tag("full")
class LiveVariablesTest {
  @RegisterExtension static final Rigged RIG = new Rigged("gfx90a", 1);

  @Test
  void haveTheValuesOfTheCpuAndCanBeChanged(@TempDir Path folder) throws IOException {
    try (ConsoleDriver gpu =
        new ConsoleDriver(Particles.fixture().executable(), "gfx90a", RIG::start)) {
      Particles.runToDeepest(gpu, folder).compare(gpu.debugger().inspector()).assertAllRight();
      gpu.text("lane 3");
      gpu.text("set var v = 1234.5");
      gpu.text("set var row[1] = -9");
      assertThat(gpu.column("lane apply 2-4 print v == 1234.5 && row[1] == -9", "values", "value"))
          .containsExactly("0", "1", "0");
    }
  }
}
