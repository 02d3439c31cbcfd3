package org.lanescope.rig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lanescope.codeobject.CodeObjectFile;
import org.lanescope.codeobject.dwarf.DebugInfo;
import org.lanescope.codeobject.dwarf.LineRow;
import org.lanescope.core.Address;
import org.lanescope.core.Architecture;
import org.lanescope.core.Dim3;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.StopReason;
import org.lanescope.dbgapi.binding.AttachedProcess;
import org.lanescope.dbgapi.binding.RegisterHandle;
import org.lanescope.dbgapi.binding.WatchpointHandle;
import org.lanescope.dbgapi.binding.WaveHandle;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.DriverRig;

/** The real ROCdbgapi accepts the rig as its driver, and is refused what the driver refuses. */
class RigDriverTest {
  private static final int GPUS = 2;
  private static final int QUEUES = 4;
  private static final int WORK_ITEMS_OF_QUEUE = 128;

  @ParameterizedTest
  @ValueSource(strings = {"gfx90a", "gfx1030"})
  void wavesStopStepAndRunOnAfterADetach(String architecture) throws IOException {
    try (DriverRig rig = DriverRig.start(architecture, GPUS);
        BareDebugger debugger = new BareDebugger(rig, architecture, Map.of())) {
      debugger.seize();
      AttachedProcess process = debugger.attach();
      List<WaveHandle> waves = awaitAllWaves(process);
      assertThat(process.agents()).hasSize(GPUS);
      assertThat(process.queues()).hasSize(QUEUES);
      assertThat(process.codeObjects()).hasSize(GPUS);

      List<Long> stores = storeLines(process, architecture);
      byte[] original = process.read(null, 0, Address.global(stores.getFirst()), Integer.BYTES);
      byte[] trap = waves.getFirst().agent().architecture().breakpointInstruction();
      stores.forEach(line -> process.write(null, 0, Address.global(line), trap));
      debugger.openGate();
      waves.forEach(_ -> debugger.awaitStop());
      assertThat(waves)
          .allSatisfy(
              wave -> assertThat(wave.stopReasons()).containsExactly(StopReason.BREAKPOINT));
      assertThat(waves).extracting(wave -> wave.pc() - trap.length).hasSameElementsAs(stores);

      waves.forEach(wave -> rewind(wave, trap.length));
      stepOverBreakpoint(debugger, waves.getFirst(), original);
      stores.forEach(line -> process.write(null, 0, Address.global(line), original));
      debugger.detach();
      assertThat(debugger.lastWords()).isEqualTo("4 workers on 2 GPUs, 0 wrong");
      assertThat(rig.log()).isEmpty();
    }
  }

  private static void stepOverBreakpoint(BareDebugger debugger, WaveHandle wave, byte[] original) {
    long pc = wave.pc();
    WaveHandle.DisplacedStep displaced = wave.displace(original);
    wave.step();
    assertThat(debugger.awaitStop()).isEqualTo(wave);
    displaced.complete();
    assertThat(wave.stopReasons()).containsExactly(StopReason.SINGLE_STEP);
    assertThat(wave.pc() - pc).isIn(4L, 8L);
  }

  @ParameterizedTest
  @ValueSource(strings = {"gfx90a", "gfx1030"})
  void watchpointStopsTheWaveThatStores(String architecture) throws IOException {
    try (DriverRig rig = DriverRig.start(architecture, GPUS);
        BareDebugger debugger = new BareDebugger(rig, architecture, Map.of())) {
      debugger.seize();
      AttachedProcess process = debugger.attach();
      awaitAllWaves(process);
      int item = 70;
      Address result = Address.global(debugger.firstResults() + item * Integer.BYTES);
      WatchpointHandle watch =
          process.setWatchpoint(
              result.offset(), Integer.BYTES, WatchpointHandle.Kind.STORE_AND_RMW);

      debugger.openGate();
      WaveHandle writer = debugger.awaitStop();
      assertThat(writer.stopReasons()).containsExactly(StopReason.WATCHPOINT);
      assertThat(writer.triggeredWatchpoints()).containsExactly(watch);
      assertThat(writer.workgroup()).isEqualTo(new Dim3(1, 0, 0));
      assertThat(writer.numberInWorkgroup()).isZero();
      assertThat(process.read(null, 0, result, Integer.BYTES)).containsExactly(item, 0, 0, 0);
    }
  }

  @Test
  void onlyTheTracingThreadMayDebug() throws Exception {
    try (DriverRig rig = DriverRig.start("gfx90a");
        BareDebugger debugger = new BareDebugger(rig, "gfx90a", Map.of());
        ExecutorService otherThread = Executors.newSingleThreadExecutor()) {
      otherThread.submit(debugger::seize).get();
      assertThatThrownBy(debugger::attach).isInstanceOf(LanescopeException.class);
      assertThat(rig.log()).contains("Refused ENABLE from thread");
    }
  }

  @Test
  void debugAgentKeepsOtherDebuggersOut() throws IOException {
    Map<String, String> agent = Map.of("HSA_TOOLS_LIB", "librocm-debug-agent.so.2");
    try (DriverRig rig = DriverRig.start("gfx90a");
        BareDebugger debugger = new BareDebugger(rig, "gfx90a", agent)) {
      debugger.seize();
      assertThatThrownBy(debugger::attach).isInstanceOf(LanescopeException.class);
      assertThat(rig.log()).contains("a process that has a debugger");
    }
  }

  private static List<WaveHandle> awaitAllWaves(AttachedProcess process) {
    return BareDebugger.poll(
        () ->
            Optional.of(process.waves())
                .filter(
                    waves ->
                        waves.stream().mapToInt(WaveHandle::lanes).sum()
                            == QUEUES * WORK_ITEMS_OF_QUEUE));
  }

  /** The first statement of the store, in each GPU's copy of the code. */
  private static List<Long> storeLines(AttachedProcess process, String architecture) {
    int line = Checkout.line(Checkout.fixture("rig/crowd.hip"), "store");
    DebugInfo debugInfo =
        CodeObjectFile.open(BareDebugger.crowd(architecture))
            .load(new Architecture(architecture))
            .getFirst()
            .debugInfo();
    long address =
        debugInfo.files().stream()
            .filter(file -> file.endsWith("crowd.hip"))
            .flatMap(file -> debugInfo.rows(file).stream())
            .filter(row -> row.line() == line && row.isStatement())
            .mapToLong(LineRow::start)
            .min()
            .orElseThrow();
    return process.codeObjects().stream().map(code -> code.loadBias() + address).toList();
  }

  private static void rewind(WaveHandle wave, int bytes) {
    RegisterHandle pc =
        wave.registers().stream()
            .filter(each -> each.name().equals("pc"))
            .findFirst()
            .orElseThrow();
    long value = wave.pc() - bytes;
    wave.write(pc, 0, (int) value, (int) (value >>> Integer.SIZE));
  }
}
