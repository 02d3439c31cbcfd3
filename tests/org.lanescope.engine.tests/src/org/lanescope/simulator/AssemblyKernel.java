package org.lanescope.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.lanescope.codeobject.CodeObject;
import org.lanescope.contract.Driver;
import org.lanescope.contract.Dwords;
import org.lanescope.core.Address;
import org.lanescope.core.Architecture;
import org.lanescope.core.Dim3;
import org.lanescope.core.LoadedCodeObject;
import org.lanescope.core.Register;
import org.lanescope.core.StopReason;
import org.lanescope.core.TargetEvent;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveLane;
import org.lanescope.simulator.device.Device;
import org.lanescope.simulator.launch.Chip;
import org.lanescope.testkit.Assembly;
import org.lanescope.testkit.Llvm;
import org.lanescope.testkit.WaveKind;

/**
 * A kernel written in assembly, loaded on a simulator of its own. It starts with the descriptor of
 * private memory in s[0:3], its arguments' address in s[4:5] and the workgroup's x in s6. Where
 * scratch is architected there is no such descriptor, and the arguments' address is in s[0:1].
 */
final class AssemblyKernel {
  static final int LDS_BYTES = 1024;
  static final int PRIVATE_BYTES = 64;
  static final int BUFFER_BYTES = 4000;

  private static final String TEMPLATE =
      """
      .amdhsa_code_object_version 5
      .text
      .globl test
      .p2align 8
      .type test,@function
      test:
      %1$s
        s_endpgm
      .rodata
      .p2align 6
      .amdhsa_kernel test
        .amdhsa_group_segment_fixed_size %2$d
        .amdhsa_private_segment_fixed_size %3$d
        .amdhsa_user_sgpr_kernarg_segment_ptr 1
        .amdhsa_next_free_vgpr 32
        .amdhsa_next_free_sgpr 32
        %4$s
      .end_amdhsa_kernel
      .amdgpu_metadata
      amdhsa.version: [1, 2]
      amdhsa.kernels:
        - {.name: test, .symbol: test.kd, .kernarg_segment_size: 8, .kernarg_segment_align: 8,
           .group_segment_fixed_size: %2$d, .private_segment_fixed_size: %3$d,
           .wavefront_size: %5$d, .sgpr_count: 32, .vgpr_count: 32, .max_flat_workgroup_size: 512}
      .end_amdgpu_metadata
      """;

  final ScriptedHost host = new ScriptedHost();
  final SimulatedTarget target;
  final Driver driver;
  final int waveSize;
  Device device;
  LoadedCodeObject code;

  /** The kernel's one argument. */
  long buffer;

  /** The wave that the methods below read and write. */
  WaveId wave = new WaveId(1);

  AssemblyKernel(String architecture, int residentWaves, String body) {
    this(architecture, residentWaves, body, "");
  }

  /** With more lines for the kernel's descriptor. */
  AssemblyKernel(String architecture, int residentWaves, String body, String directives) {
    waveSize = WaveKind.usual(architecture).lanes();
    boolean architected =
        Chip.of(new Architecture(architecture)).has(Chip.Feature.ARCHITECTED_SCRATCH);
    String own =
        String.join(
            "\n",
            waveSize == 64 ? ".amdhsa_accum_offset 24" : ".amdhsa_wavefront_size32 1",
            architected
                ? ".amdhsa_enable_private_segment 1"
                : ".amdhsa_user_sgpr_private_segment_buffer 1",
            directives);
    String text = TEMPLATE.formatted(body, LDS_BYTES, PRIVATE_BYTES, own, waveSize);
    MemorySegment image = read(Assembly.codeObject(Llvm.V19, architecture, text));
    target = new SimulatedTarget(host, residentWaves);
    driver = new Driver(target);
    host.request(
        platform -> {
          device = platform.device(new Architecture(architecture));
          code = device.load("test.co", image);
          buffer = device.allocate(BUFFER_BYTES, "the buffer");
        });
    target.resumeAll();
    driver.await(TargetEvent.CodeObjectsChanged.class);
  }

  /** One full wave, held before the first instruction. */
  static AssemblyKernel atEntry(String architecture, String body) {
    AssemblyKernel kernel = new AssemblyKernel(architecture, 0, body);
    kernel.launch(1, kernel.waveSize);
    kernel.target.insertBreakpoint(kernel.entry());
    kernel.driver.runToStop();
    kernel.target.removeBreakpoint(kernel.entry());
    return kernel;
  }

  void launch(int workgroups, int workItems) {
    launch(new Dim3(workgroups, 1, 1), new Dim3(workItems, 1, 1));
  }

  void launch(Dim3 workgroups, Dim3 size) {
    byte[] arguments = Dwords.bytes((int) buffer, (int) (buffer >>> 32));
    host.request(_ -> device.dispatch(code, "test", workgroups, size, 0, arguments));
  }

  long entry() {
    return code.loadBias()
        + CodeObject.read("test.co", code.image()).kernel("test").orElseThrow().entry();
  }

  /** Executes instructions, none of which may fault. */
  void step(int count) {
    for (int i = 0; i < count; i++) {
      Wave stepped = driver.step(wave);
      assertThat(stepped.reasons())
          .as("%s", stepped.fault())
          .containsExactly(StopReason.SINGLE_STEP);
    }
  }

  long get(Register register) {
    return target.readScalar(wave, register).require(register.name());
  }

  void set(Register register, long value) {
    target.writeScalar(wave, register, value);
  }

  long pair(int sgpr) {
    return get(Register.sgpr(sgpr)) | get(Register.sgpr(sgpr + 1)) << 32;
  }

  void setPair(int sgpr, long value) {
    set(Register.sgpr(sgpr), (int) value);
    set(Register.sgpr(sgpr + 1), value >>> 32);
  }

  int[] vgpr(int index) {
    return target.readVector(wave, Register.vgpr(index)).require("v" + index);
  }

  void setVgpr(int index, IntUnaryOperator ofLane) {
    for (int lane = 0; lane < waveSize; lane++) {
      target.writeVector(new WaveLane(wave, lane), Register.vgpr(index), ofLane.applyAsInt(lane));
    }
  }

  void setVgprPair(int index, IntToLongFunction ofLane) {
    setVgpr(index, lane -> (int) ofLane.applyAsLong(lane));
    setVgpr(index + 1, lane -> (int) (ofLane.applyAsLong(lane) >>> 32));
  }

  /** The value of a function in each lane. */
  int[] lanes(IntUnaryOperator ofLane) {
    return IntStream.range(0, waveSize).map(ofLane).toArray();
  }

  int[] read(Address start, int lane, int dwords) {
    return Dwords.of(target.readMemory(new WaveLane(wave, lane), start, dwords * Integer.BYTES));
  }

  void write(Address start, int lane, int... dwords) {
    target.writeMemory(new WaveLane(wave, lane), start, Dwords.bytes(dwords));
  }

  private static MemorySegment read(Path file) {
    try {
      return MemorySegment.ofArray(Files.readAllBytes(file));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
