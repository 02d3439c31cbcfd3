package org.lanescope.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lanescope.server.ServerRig.await;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lanescope.console.ConsoleDriver;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.Allocation;
import org.lanescope.core.Architecture;
import org.lanescope.core.Breakpoint;
import org.lanescope.core.BreakpointSite;
import org.lanescope.core.Focus;
import org.lanescope.core.History;
import org.lanescope.core.LaneMask;
import org.lanescope.core.MaskTimeline;
import org.lanescope.core.ProgramExit;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;
import org.lanescope.core.SourceLine;
import org.lanescope.core.StepKind;
import org.lanescope.core.Stop;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveLane;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.EngineEvents;
import org.lanescope.protocol.HistoryRequests;
import org.lanescope.protocol.Masks;
import org.lanescope.protocol.Overview;
import org.lanescope.protocol.WavePage;
import org.lanescope.protocol.WaveQuery;
import org.lanescope.protocol.Wire;
import org.lanescope.testkit.Checkout;

/** Plays the IDE's side of the protocol against a real server. */
class EngineServiceTest implements EngineEvents {
  private static final String SOURCE = "stepping.hip";

  private final StringBuffer output = new StringBuffer();
  private ServerRig rig;
  private Engine engine;

  @BeforeEach
  void connect() throws IOException {
    rig = new ServerRig();
    Launcher<Engine> connection = Wire.connect(this, rig.input(), rig.output(), rig.threads());
    connection.startListening();
    engine = connection.getRemoteProxy();
  }

  @AfterEach
  void disconnect() throws Exception {
    rig.close();
  }

  private Engine.Launched launch(boolean noDebug, String... command) {
    return await(
        engine.launch(
            new Engine.LaunchRequest(
                List.of(command),
                Checkout.root().toString(),
                System.getenv(),
                Architecture.GFX1030,
                0,
                noDebug)));
  }

  private Stopped stopAt(String marker) throws InterruptedException {
    launch(false, ConsoleDriver.fixture(SOURCE).executable().toString());
    BreakpointSite site =
        new BreakpointSite.AtLine(new SourceLine(SOURCE, ConsoleDriver.line(SOURCE, marker)));
    assertThat(await(engine.addBreakpoint(new Engine.BreakpointRequest(site, true))).locations())
        .isEmpty();
    await(engine.resume());
    assertThat(rig.next(Breakpoint.class).site()).isEqualTo(site);
    return rig.next(Stopped.class);
  }

  @Test
  void aStopCarriesWhatIsNeededToShowIt() throws InterruptedException {
    Stopped stopped = stopAt("odd");
    assertThat(stopped.stop().focus().lane()).isEqualTo(1);
    assertThat(stopped.focused().wave().exec())
        .isEqualTo(Reading.of(new LaneMask(0xaaaaaaaaL, 32)));
    assertThat(stopped.focused().stack().frames())
        .extracting(frame -> frame.location().function())
        .containsExactly("walk");
    Overview.DispatchSummary dispatch = stopped.overview().dispatches().getFirst();
    assertThat(dispatch.fewWaves()).hasSize(8);
    assertThat(dispatch.groups()).extracting(Overview.WaveGroup::count).containsExactly(8);
    await(engine.resume());
    assertThat(rig.next(ProgramExit.class).status()).isZero();
    assertThat(output).hasToString("Running on the simulator.\nresults 394 -4\n");
  }

  @Test
  void theHistoryIsTravelledByRequests() throws InterruptedException {
    await(engine.limitHistory(new HistoryRequests.HistoryLimit(64 << 20)));
    Focus focus = stopAt("odd").stop().focus();
    History history = await(engine.history());
    assertThat(history.budget()).isEqualTo(64 << 20);
    MaskTimeline timeline = await(engine.timeline(new Engine.WaveRef(focus.wave())));
    assertThat(timeline.fromStart()).isTrue();
    assertThat(timeline.spans().get(timeline.current()).mask().bits()).isEqualTo(0xaaaaaaaaL);

    await(engine.runBackToMasking(new WaveLane(focus.wave(), 4)));
    assertStop(Stop.Cause.LANE_MASKED, "test");
    await(engine.runBackToWrite(new HistoryRequests.WrittenValue(focus, "local#0xa0", 4)));
    Focus writer = assertStop(Stop.Cause.LAST_WRITE, "fill");
    assertThat(writer.waveLane()).isEqualTo(new WaveLane(new WaveId(2), 8));
    await(engine.stepBack(new Engine.StepRequest(writer, StepKind.OVER)));
    assertStop(Stop.Cause.STEP, "fill");
    await(engine.resumeBack());
    assertThat(rig.next(Stopped.class).stop().cause()).isEqualTo(Stop.Cause.HISTORY_START);
    await(engine.travel(new HistoryRequests.Destination(history.end(), focus.waveLane())));
    assertThat(assertStop(Stop.Cause.STEP, "odd")).isEqualTo(focus);
  }

  private Focus assertStop(Stop.Cause cause, String marker) throws InterruptedException {
    Stopped stopped = rig.next(Stopped.class);
    assertThat(stopped.stop().cause()).isEqualTo(cause);
    assertThat(stopped.focused().stack().frames().getFirst().location().line().line())
        .isEqualTo(ConsoleDriver.line(SOURCE, marker));
    return stopped.stop().focus();
  }

  @Test
  void wavesAreFilteredSortedAndPaged() throws InterruptedException {
    stopAt("even");
    WavePage page =
        await(
            engine.waves(
                new WaveQuery(
                    "(1,0,0) BREAK", WaveQuery.Order.WORKGROUP, true, 1, 2, new WaveId(5))));
    assertThat(List.of(page.resident(), page.matching(), page.found())).containsExactly(8, 4, 3);
    assertThat(page.rows()).extracting(row -> row.wave().id().value()).containsExactly(7L, 6L);
  }

  @Test
  void registersMemoryAndMasksTravelWhole() throws InterruptedException {
    Focus focus = stopAt("test").stop().focus();
    Address tile = new Address(AddressSpace.LOCAL, 0);
    assertThat(await(engine.readMemory(new Engine.MemoryRead(focus.waveLane(), tile, 5))).bytes())
        .containsExactly(7, 0, 0, 0, 10);
    await(engine.step(new Engine.StepRequest(focus, StepKind.OVER)));
    rig.next(Stopped.class);
    Masks masks = await(engine.masks(new Engine.MaskQuery(focus.wave(), Register.EXEC)));
    assertThat(masks.history())
        .extracting(sample -> sample.mask().require("EXEC").count())
        .containsExactly(32, 16);
    assertThat(masks.workgroup()).hasSize(4);
    await(
        engine.writeRegister(
            new Engine.RegisterWrite(
                new WaveLane(focus.wave(), 9), Register.vgpr(1), 0xdeadbeefL)));
    assertThat(
            await(engine.registers(new Engine.WaveRef(focus.wave())))
                .vectors()
                .get(1)
                .lanes()
                .require("v1")[9])
        .isEqualTo(0xdeadbeef);
    assertThat(await(engine.allocations())).extracting(Allocation::size).contains(1024L);
  }

  @Test
  void aRefusalCarriesItsMessage() {
    assertThatThrownBy(() -> launch(false, "/no/such/program"))
        .satisfies(
            failure ->
                assertThat(Wire.messageOf(failure))
                    .contains("/no/such/program")
                    .doesNotContain("Exception"));
  }

  @Test
  void withoutDebuggingAFaultEndsTheProgram() throws InterruptedException {
    launch(true, ConsoleDriver.fixture("trouble.hip").executable().toString(), "wild");
    await(engine.resume());
    assertThat(rig.next(ProgramExit.class).status()).isEqualTo(134);
  }

  @Test
  void inputReachesTheProgram() throws InterruptedException {
    launch(false, "/bin/cat");
    await(engine.resume());
    await(engine.input(new Engine.ProgramInput("typed".getBytes(StandardCharsets.UTF_8), true)));
    rig.next(ProgramExit.class);
    assertThat(output.toString()).contains("typed");
  }

  @Test
  void closingTheConnectionEndsTheProgram() throws Exception {
    long pid =
        launch(false, ConsoleDriver.fixture("trouble.hip").executable().toString(), "endless")
            .pid();
    await(engine.resume());
    rig.close();
    assertThat(ProcessHandle.of(pid).filter(ProcessHandle::isAlive)).isEmpty();
  }

  @Override
  public void running(Running running) {
    rig.add(running);
  }

  @Override
  public void stopped(Stopped stopped) {
    rig.add(stopped);
  }

  @Override
  public void edited() {
    rig.add("edited");
  }

  @Override
  public void breakpointChanged(Breakpoint breakpoint) {
    rig.add(breakpoint);
  }

  @Override
  public void output(Output chunk) {
    output.append(new String(chunk.bytes(), StandardCharsets.UTF_8));
  }

  @Override
  public void exited(ProgramExit exit) {
    rig.add(exit);
  }
}
