package org.lanescope.dbgapi.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.lanescope.console.ConsoleDriver;
import org.lanescope.debugger.data.Build;
import org.lanescope.debugger.data.Launched;
import org.lanescope.testkit.Checkout;

/** A live GPU tracks no calls, so all that is shown here is unwound. */
@Tag("full")
class LiveStacksTest {
  @RegisterExtension static final Rigged RIG = new Rigged("gfx90a", 1);

  @Test
  void eachCallerOfABreakpointHasItsOwnVariables() {
    Path code = Build.of(19, RIG.architecture(), 0).compile("variables.hip");
    try (ConsoleDriver gpu =
        new ConsoleDriver(Launched.launcher(), RIG.architecture(), RIG::start)) {
      gpu.text(
          "break " + Rigged.at(Checkout.fixture("dwarf/variables.h"), "bottom") + " if item == 5");
      gpu.stop("run '" + code + "' variables 8 0");
      assertThat(gpu.column("backtrace", "frames", "function"))
          .containsExactly("descend", "descend", "descend", "everything", "variables");
      gpu.text("frame 2");
      assertThat(gpu.value("print depth")).isEqualTo("2");
    }
  }
}
