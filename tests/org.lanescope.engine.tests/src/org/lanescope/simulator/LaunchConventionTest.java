package org.lanescope.simulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lanescope.core.Dim3;
import org.lanescope.core.Register;
import org.lanescope.core.Wave;
import org.lanescope.core.WavePosition;

/** What a wave of the newer architectures starts with, as LLVM's AMDGPU guide states it. */
class LaunchConventionTest {
  private static final String ALL_IDS =
      """
      .amdhsa_system_sgpr_workgroup_id_y 1
      .amdhsa_system_sgpr_workgroup_id_z 1
      .amdhsa_system_vgpr_workitem_id 2
      """;

  @ParameterizedTest
  @ValueSource(strings = {"gfx942", "gfx1100", "gfx1201"})
  void theIdsArriveWhereTheCompilerLooks(String architecture) {
    AssemblyKernel kernel = new AssemblyKernel(architecture, 0, "", ALL_IDS);
    kernel.launch(new Dim3(2, 3, 4), new Dim3(8, 4, 4));
    kernel.target.insertBreakpoint(kernel.entry());
    kernel.driver.runToStop();
    Wave last = kernel.target.waves().getLast();
    WavePosition position = last.position().require("The position");
    kernel.wave = last.id();

    assertThat(position.workgroup()).isEqualTo(new Dim3(1, 2, 3));
    assertThat(kernel.vgpr(0)).endsWith(7 | 3 << 10 | 3 << 20);
    if (architecture.equals("gfx1201")) {
      assertThat(ttmp(kernel, 9)).isEqualTo(1);
      assertThat(ttmp(kernel, 7)).isEqualTo(2 | 3 << 16);
      assertThat(ttmp(kernel, 8) >> 25 & 31).isEqualTo(3);
    } else {
      assertThat(kernel.pair(2)).isEqualTo(1 | 2L << 32);
      assertThat(kernel.get(Register.sgpr(4))).isEqualTo(3);
    }
  }

  private static long ttmp(AssemblyKernel kernel, int index) {
    return kernel.get(new Register(Register.Kind.TTMP, index));
  }

  @Test
  void aGridWhoseIdsDoNotFitTheTrapRegistersIsRefused() {
    AssemblyKernel kernel = new AssemblyKernel("gfx1201", 0, "", ALL_IDS);
    Dim3 one = new Dim3(1, 1, 1);

    assertThatThrownBy(
            () ->
                kernel.device.dispatch(
                    kernel.code, "test", new Dim3(1, 65_537, 1), one, 0, new byte[8]))
        .hasMessageContainingAll("gfx1201", "65536");
  }

  @Test
  void preloadedArgumentsFollowTheOtherRegistersAndTheHeaderIsSkipped() {
    String header = "s_trap 2\n.fill 63, 4, 0xbf800000\n";
    String directives =
        """
        .amdhsa_user_sgpr_kernarg_preload_length 1
        .amdhsa_user_sgpr_kernarg_preload_offset 1
        """;
    AssemblyKernel kernel = new AssemblyKernel("gfx942", 0, header, directives);
    kernel.launch(1, 64);
    kernel.target.insertBreakpoint(kernel.entry() + 256);

    assertThat(kernel.driver.runToStop().hasFaulted()).isFalse();
    assertThat(kernel.get(Register.sgpr(2))).isEqualTo(kernel.buffer >>> 32);
  }
}
