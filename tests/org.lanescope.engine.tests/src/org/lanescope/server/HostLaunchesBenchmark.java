package org.lanescope.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.lanescope.core.ProgramExit;

/** What it costs to note the host line of each launch. */
class HostLaunchesBenchmark {
  private static final int LAUNCHES = 2000;

  @Test
  void launchesWithAndWithoutGdb() throws Exception {
    millisecondsEach("detach");
    double without = millisecondsEach("detach");
    double with = millisecondsEach("continue");
    System.out.printf(
        "A launch of one work-item takes %.2f ms with GDB and %.2f ms without: %.1f times as"
            + " long%n",
        with, without, with / without);
  }

  private static double millisecondsEach(String command) throws Exception {
    try (HostSession session = new HostSession()) {
      session.launch(Map.of(), false, HostSession.program(), "many", String.valueOf(LAUNCHES));
      Gdb gdb = session.connect();
      gdb.run("tbreak main", "continue");
      long start = System.nanoTime();
      gdb.run(command);
      assertThat(session.next(ProgramExit.class).status()).isEqualTo(7);
      return (System.nanoTime() - start) / 1e6 / LAUNCHES;
    }
  }
}
