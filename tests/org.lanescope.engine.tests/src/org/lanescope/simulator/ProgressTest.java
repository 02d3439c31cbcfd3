package org.lanescope.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lanescope.core.Address;
import org.lanescope.core.DispatchProgress;

/** What is told of a dispatch, by a clock that the test moves. */
class ProgressTest implements DispatchProgress.Listener {
  /** Workgroups from 300 on wait until the buffer starts with something other than zero. */
  private static final String BODY =
      """
        s_cmp_lt_u32 s6, 300
        s_cbranch_scc1 .Lend
        s_load_dwordx2 s[8:9], s[4:5], 0
      .Lwait:
        s_load_dword s10, s[8:9], 0
        s_cmp_eq_u32 s10, 0
        s_cbranch_scc1 .Lwait
      .Lend:
      """;

  private final AssemblyKernel kernel = new AssemblyKernel("gfx90a", 0, BODY);
  private final List<DispatchProgress> told = new ArrayList<>();
  private int ends;
  private long now;

  @Override
  public void progressed(DispatchProgress progress) {
    told.add(progress);
  }

  @Override
  public void progressEnded() {
    ends++;
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 3})
  void aLongDispatchIsToldOfUntilItIsSuspendedOrEnds(int threads) {
    kernel.target.useThreads(threads);
    kernel.target.reportProgressTo(this, () -> now);
    kernel.launch(305, 64);
    kernel.driver.advanceUntil(() -> kernel.target.waves().size() == 5);
    assertThat(told).isEmpty();

    advanceAfter(Duration.ofSeconds(2));
    advanceAfter(Duration.ZERO);
    advanceAfter(Duration.ofSeconds(1));
    assertThat(told).hasSize(2);
    assertThat(told.getLast().kernel()).isEqualTo("test");
    assertThat(told.getLast().describe()).startsWith("300 of 305 workgroups done, ");
    assertThat(told.getLast().instructions()).isGreaterThan(told.getFirst().instructions());
    assertThat(ends).isZero();

    kernel.target.suspendAll();
    assertThat(ends).isEqualTo(1);

    kernel.target.resumeAll();
    advanceAfter(Duration.ZERO);
    advanceAfter(Duration.ofSeconds(2));
    kernel.target.writeMemory(null, Address.global(kernel.buffer), new byte[] {1});
    kernel.driver.runToExit();
    assertThat(told).hasSize(3);
    assertThat(ends).isEqualTo(2);
  }

  private void advanceAfter(Duration time) {
    now += time.toNanos();
    kernel.target.advance();
  }
}
