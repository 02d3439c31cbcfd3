package org.lanescope.simulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lanescope.core.Address;
import org.lanescope.core.Dim3;
import org.lanescope.core.Fault;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;
import org.lanescope.core.StopReason;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.simulator.device.FaultReport;

/** What stops a wave, and what the user is told about it. */
class FaultTest {
  private static final String STORE = "global_store_dword v[2:3], v1, off";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          gfx90a  | s_trap 2 | ASSERT_TRAP | s_trap 2
          gfx1030 | s_trap 9 | TRAP | s_trap 9
          gfx90a  | .long 0xffffffff | ILLEGAL_INSTRUCTION | 0xffffffff is no gfx90a instruction
          gfx90a  | ds_gws_sema_br v0 gds | ILLEGAL_INSTRUCTION | does not implement ds_gws_sema_br v0 gds
          gfx1030 | ds_read_b64 v[31:32], v0 | ILLEGAL_INSTRUCTION | did not ask for (it has 32 VGPRs
          gfx1030 | s_load_dword s8, s[10:11], 0 | MEMORY_VIOLATION | scalar read of 4 bytes at 0x0, a null pointer
          gfx90a  | s_swappc_b64 s[30:31], s[10:11] | MEMORY_VIOLATION | jump to 0x0, a null pointer
          gfx90a  | flat_load_ubyte v1, v[2:3] offset:16 | MEMORY_VIOLATION | read of 1 byte at 0x10, probably an offset from a null
          gfx90a  | ds_write_b32 v1, v1 offset:1024 | MEMORY_VIOLATION | local#0x400, outside the workgroup's 1024 bytes of LDS
          gfx1030 | ds_read2_b64 v[2:5], v1 offset1:255 | MEMORY_VIOLATION | local#0x7f8
          gfx1030 | ds_add_u32 v1, v1 offset:2 | MEMORY_VIOLATION | local#0x2, which is not aligned
          gfx1030 | buffer_store_dword v1, off, s[0:3], 0 offset:64 | MEMORY_VIOLATION | private_lane#0x40, outside the lane's 64 bytes
          """)
  void stopsOnTheInstruction(
      String architecture, String instruction, StopReason reason, String description) {
    AssemblyKernel kernel = AssemblyKernel.atEntry(architecture, instruction);

    Wave wave = kernel.driver.step(kernel.wave);

    assertThat(wave.reasons()).containsExactly(reason);
    assertThat(wave.pc()).isEqualTo(Reading.of(kernel.entry()));
    assertThat(wave.fault().description()).contains(description);
    assertThat(wave.fault().lanes().count()).isEqualTo(kernel.waveSize);
  }

  @ParameterizedTest
  @ValueSource(strings = {"gfx90a", "gfx1030"})
  void onlyLanesPastTheLastPageFaultAndNoneWrites(String architecture) {
    AssemblyKernel kernel = AssemblyKernel.atEntry(architecture, STORE);
    kernel.setVgpr(1, _ -> 7);
    kernel.setVgprPair(2, lane -> kernel.buffer + 4096 + 4 * (lane - 30));
    kernel.set(Register.EXEC, 0xbfff_ffffL);

    Fault fault = kernel.driver.runToStop().fault();

    assertThat(fault.lanes().lanes()).containsExactly(31);
    assertThat(fault.description())
        .isEqualTo(
            "write of 4 bytes at 0x%x, 100 bytes past the end of the buffer (4000 bytes at 0x%x)",
            kernel.buffer + 4100, kernel.buffer);
    assertThat(kernel.read(Address.global(kernel.buffer), 0, 1024)).containsOnly(0);

    kernel.driver.runToExit();
    assertThat(kernel.host.faults())
        .containsExactly(
            new FaultReport(
                StopReason.MEMORY_VIOLATION,
                fault,
                "test",
                kernel.entry(),
                List.of(),
                new Dim3(0, 0, 0),
                new Dim3(31, 0, 0)));
  }

  @ParameterizedTest
  @CsvSource({
    "-8, 8 bytes before the start of the buffer",
    "0x100000000000, far from every allocation",
    "0x1000000000000000, far from every allocation"
  })
  void badAddressIsPlaced(long offset, String description) {
    AssemblyKernel kernel = AssemblyKernel.atEntry("gfx90a", STORE);
    kernel.setVgprPair(2, _ -> kernel.buffer + offset);

    assertThat(kernel.driver.runToStop().fault().description()).contains(description);
  }

  @Test
  void freedBufferIsNamed() {
    AssemblyKernel kernel = AssemblyKernel.atEntry("gfx90a", STORE);
    kernel.setVgprPair(2, _ -> kernel.buffer);
    kernel.device.free(kernel.buffer);
    kernel.device.allocate(AssemblyKernel.BUFFER_BYTES, "its successor");

    assertThat(kernel.driver.runToStop().fault().description())
        .containsPattern("in the buffer .* which was freed");
  }

  @Test
  void reportHasTheOpenCalls() {
    AssemblyKernel kernel =
        AssemblyKernel.atEntry("gfx90a", "s_call_b64 s[30:31], callee\ns_endpgm\ncallee: s_trap 2");
    long afterCall = kernel.entry() + 4;

    kernel.driver.runToStop();
    kernel.driver.runToExit();

    assertThat(kernel.host.faults().getFirst().returnAddresses()).containsExactly(afterCall);
  }

  @Test
  void debugTrapCanBeResumed() {
    AssemblyKernel kernel = AssemblyKernel.atEntry("gfx90a", "s_trap 3");

    assertThat(kernel.driver.runToStop().reasons()).containsExactly(StopReason.DEBUG_TRAP);
    assertThat(kernel.driver.runToExit().status()).isZero();
  }

  @Test
  void pcOutsideMemoryFaults() {
    AssemblyKernel kernel = AssemblyKernel.atEntry("gfx90a", "s_nop 0");
    kernel.set(Register.PC, 0x1000);

    assertThat(kernel.driver.runToStop().fault().description())
        .startsWith("instruction fetch at 0x1000");
  }

  @Test
  void rewrittenCodeIsDecodedAgain() {
    AssemblyKernel kernel =
        AssemblyKernel.atEntry("gfx90a", "again: s_mov_b32 s8, 0x1234\ns_branch again");
    kernel.step(4);

    kernel.write(Address.global(kernel.entry() + 4), 0, 0x5678);
    kernel.step(1);

    assertThat(kernel.get(Register.sgpr(8))).isEqualTo(0x5678);
  }

  /** Whatever the bits and the registers hold, the wave may stop, but the simulator goes on. */
  @ParameterizedTest
  @ValueSource(strings = {"gfx90a", "gfx1030"})
  void randomWordsNeverBreakTheSimulator(String architecture) {
    Random random = new Random(1);
    AssemblyKernel kernel = new AssemblyKernel(architecture, 0, ".fill 4, 4, 0");
    long entry = kernel.entry();
    kernel.target.insertBreakpoint(entry);
    Set<StopReason> seen = EnumSet.noneOf(StopReason.class);

    for (int i = 0; i < 20_000; i++) {
      kernel.launch(1, 20);
      WaveId wave = kernel.driver.runToStop().id();
      int[] words = {
        random.nextInt() & (random.nextInt() | -1 << 17),
        random.nextInt() & random.nextInt() & 0xff1f1f1f
      };
      kernel.write(Address.global(entry), 0, words);
      kernel.target.step(wave);
      assertThatCode(kernel.target::advance)
          .as("%08x %08x", words[0], words[1])
          .doesNotThrowAnyException();
      kernel.target.wave(wave).ifPresent(stepped -> seen.addAll(stepped.reasons()));
      kernel.device.abandonDispatch();
      kernel.target.suspendAll();
    }

    assertThat(seen)
        .contains(
            StopReason.SINGLE_STEP, StopReason.ILLEGAL_INSTRUCTION, StopReason.MEMORY_VIOLATION);
  }
}
