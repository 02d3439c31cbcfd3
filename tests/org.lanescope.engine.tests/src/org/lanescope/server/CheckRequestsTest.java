package org.lanescope.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lanescope.server.ServerRig.await;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lanescope.core.Breakpoint;
import org.lanescope.core.BreakpointSite;
import org.lanescope.core.CheckKind;
import org.lanescope.core.Finding;
import org.lanescope.core.ProgramExit;
import org.lanescope.core.Stop;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.EngineEvents;
import org.lanescope.protocol.Wire;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Hip;

/** What the IDE hears of findings. */
class CheckRequestsTest implements EngineEvents {
  private ServerRig rig;
  private Engine engine;

  @BeforeEach
  void connect() throws IOException {
    rig = new ServerRig();
    var connection = Wire.connect(this, rig.input(), rig.output(), rig.threads());
    connection.startListening();
    engine = connection.getRemoteProxy();
  }

  @AfterEach
  void disconnect() throws Exception {
    rig.close();
  }

  private void start(boolean noDebug) {
    String program = Hip.fixture("checks/planted.hip").executable().toString();
    List<String> command = List.of(program, "bug", "workgroupsOverlap");
    await(
        engine.launch(
            new Engine.LaunchRequest(
                command, Checkout.root().toString(), System.getenv(), null, 0, noDebug)));
    await(
        engine.addBreakpoint(
            new Engine.BreakpointRequest(new BreakpointSite.AtFinding(CheckKind.RACE), false)));
    await(engine.resume());
  }

  @Test
  void aFindingComesBeforeItsStopAndAgainWithItsCount() throws InterruptedException {
    start(false);
    Finding finding = rig.next(Finding.class);
    Stop stop = rig.next(Stopped.class).stop();
    assertThat(stop.finding()).isEqualTo(finding);
    assertThat(stop.focus().wave()).isEqualTo(finding.act().wave());
    assertThat(finding.acts()).extracting(act -> act.workgroup().x()).containsExactly(1, 0);
    await(engine.resume());
    assertThat(rig.next(Finding.class)).isEqualTo(finding.withCount(4));
    rig.next(ProgramExit.class);
    assertThat(await(engine.findings())).containsExactly(finding.withCount(4));
  }

  @Test
  void aPlainRunReportsAndGoesOn() throws InterruptedException {
    start(true);
    assertThat(rig.next(Finding.class).act().location().line().fileName()).isEqualTo("planted.hip");
    assertThat(rig.next(ProgramExit.class).status()).isZero();
  }

  @Override
  public void found(Finding finding) {
    rig.add(finding);
  }

  @Override
  public void stopped(Stopped stopped) {
    rig.add(stopped);
  }

  @Override
  public void exited(ProgramExit exit) {
    rig.add(exit);
  }

  @Override
  public void running(Running running) {}

  @Override
  public void edited() {}

  @Override
  public void breakpointChanged(Breakpoint breakpoint) {}

  @Override
  public void output(Output output) {}
}
