package org.lanescope.debugger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.lanescope.console.ConsoleDriver;
import org.lanescope.core.WaveId;
import org.lanescope.testkit.Hip;

/** Going back in a dispatch that shares memory with the host, whose writes are not recorded. */
class HostMemoryHistoryTest {
  private static final Hip SERVICES = Hip.fixture("runtime/services.hip").withoutDebugInfo();
  private static final String WARNING = "This past may be wrong";

  private static ConsoleDriver atEndOf(String kernel, String scenario) {
    var gpu = new ConsoleDriver(SERVICES.executable(), "gfx90a");
    gpu.text("tbreak " + kernel);
    gpu.stop("run " + scenario);
    String end =
        gpu.text("disassemble " + kernel)
            .lines()
            .filter(line -> line.contains("s_endpgm"))
            .map(line -> line.replaceFirst(".*?(0x\\w+).*", "$1"))
            .findFirst()
            .orElseThrow();
    gpu.stop("advance *" + end);
    return gpu;
  }

  @Test
  void leavingThePresentWarnsOnceAndNamesTheBuffer() {
    try (ConsoleDriver gpu = atEndOf("converse", "conversation")) {
      assertThat(gpu.notices()).noneMatch(notice -> notice.contains(WARNING));
      gpu.text("travel start");
      gpu.text("travel 5");
      assertThat(gpu.notices())
          .filteredOn(notice -> notice.contains(WARNING))
          .singleElement()
          .asString()
          .contains("hipHostMalloc #1");
    }
  }

  @Test
  void aViewDoesNotReplayItUnasked() {
    try (ConsoleDriver gpu = atEndOf("converse", "conversation")) {
      assertThatThrownBy(() -> gpu.debugger().past().timelineIfHarmless(new WaveId(1)))
          .hasMessageContaining("Step back");
      assertThat(gpu.json("continue").get("exit").getAsInt()).isZero();
    }
  }

  /** The program has written pinned memory, which only its next kernel uses. */
  @Test
  void pinnedMemoryThatTheDispatchDoesNotUseRaisesNoDoubt() {
    try (ConsoleDriver gpu = atEndOf("allocate", "heap")) {
      assertThat(gpu.debugger().past().timelineIfHarmless(new WaveId(1)).spans()).isNotEmpty();
      gpu.text("travel start");
      assertThat(gpu.notices()).noneMatch(notice -> notice.contains(WARNING));
    }
  }
}
