package org.lanescope.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lanescope.server.ServerRig.await;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.debug.Breakpoint;
import org.eclipse.lsp4j.debug.Capabilities;
import org.eclipse.lsp4j.debug.ConfigurationDoneArguments;
import org.eclipse.lsp4j.debug.ExceptionBreakpointsFilter;
import org.eclipse.lsp4j.debug.InitializeRequestArguments;
import org.eclipse.lsp4j.debug.SetExceptionBreakpointsArguments;
import org.eclipse.lsp4j.debug.StoppedEventArguments;
import org.eclipse.lsp4j.debug.launch.DSPLauncher;
import org.eclipse.lsp4j.debug.services.IDebugProtocolClient;
import org.eclipse.lsp4j.debug.services.IDebugProtocolServer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lanescope.testkit.Hip;

/** Checks in standard DAP: as exception filters, and as an attribute of the launch. */
class DapChecksTest implements IDebugProtocolClient {
  private ServerRig rig;
  private IDebugProtocolServer adapter;
  private Capabilities capabilities;

  @BeforeEach
  void connect() throws IOException {
    rig = new ServerRig();
    var connection =
        DSPLauncher.createClientLauncher(this, rig.input(), rig.output(), rig.threads(), null);
    connection.startListening();
    adapter = connection.getRemoteProxy();
    capabilities = await(adapter.initialize(new InitializeRequestArguments()));
  }

  @AfterEach
  void disconnect() throws Exception {
    rig.close();
  }

  private StoppedEventArguments launch(List<String> checks) throws InterruptedException {
    String program = Hip.fixture("checks/planted.hip").executable().toString();
    await(
        adapter.launch(
            Map.of("program", program, "args", List.of("bug", "sharedCounter"), "checks", checks)));
    await(adapter.configurationDone(new ConfigurationDoneArguments()));
    return rig.next(StoppedEventArguments.class);
  }

  @Test
  void anExceptionFilterTurnsACheckOn() throws InterruptedException {
    assertThat(capabilities.getExceptionBreakpointFilters())
        .extracting(ExceptionBreakpointsFilter::getFilter)
        .contains("race", "nan");
    var filters = new SetExceptionBreakpointsArguments();
    filters.setFilters(new String[] {"race"});
    Breakpoint answer = await(adapter.setExceptionBreakpoints(filters)).getBreakpoints()[0];
    assertThat(answer.isVerified()).isTrue();
    StoppedEventArguments stop = launch(List.of());
    assertThat(stop.getReason()).isEqualTo("exception");
    assertThat(stop.getHitBreakpointIds()).containsExactly(answer.getId());
  }

  @Test
  void theLaunchCanNameChecks() throws InterruptedException {
    assertThat(launch(List.of("all")).getText())
        .startsWith("race: ")
        .contains("earlier written in");
  }

  @Override
  public void stopped(StoppedEventArguments stop) {
    rig.add(stop);
  }
}
