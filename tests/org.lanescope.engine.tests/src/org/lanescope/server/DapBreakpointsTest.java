package org.lanescope.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lanescope.server.ServerRig.await;

import java.io.IOException;
import java.util.Map;
import org.eclipse.lsp4j.debug.Breakpoint;
import org.eclipse.lsp4j.debug.ConfigurationDoneArguments;
import org.eclipse.lsp4j.debug.ContinueArguments;
import org.eclipse.lsp4j.debug.DataBreakpoint;
import org.eclipse.lsp4j.debug.DataBreakpointInfoArguments;
import org.eclipse.lsp4j.debug.EvaluateArguments;
import org.eclipse.lsp4j.debug.EvaluateResponse;
import org.eclipse.lsp4j.debug.InitializeRequestArguments;
import org.eclipse.lsp4j.debug.OutputEventArguments;
import org.eclipse.lsp4j.debug.SetBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetDataBreakpointsArguments;
import org.eclipse.lsp4j.debug.Source;
import org.eclipse.lsp4j.debug.SourceBreakpoint;
import org.eclipse.lsp4j.debug.StoppedEventArguments;
import org.eclipse.lsp4j.debug.launch.DSPLauncher;
import org.eclipse.lsp4j.debug.services.IDebugProtocolClient;
import org.eclipse.lsp4j.debug.services.IDebugProtocolServer;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lanescope.console.ConsoleDriver;
import org.lanescope.debugger.RunControlContract;
import org.lanescope.testkit.Hip;

/** Conditions, hit counts, log points and data breakpoints, in standard DAP. */
class DapBreakpointsTest implements IDebugProtocolClient {
  private static final String SOURCE = RunControlContract.SOURCE;

  private final StringBuffer output = new StringBuffer();
  private ServerRig rig;
  private IDebugProtocolServer adapter;

  @BeforeEach
  void connect() throws IOException {
    rig = new ServerRig();
    Launcher<IDebugProtocolServer> connection =
        DSPLauncher.createClientLauncher(this, rig.input(), rig.output(), rig.threads(), null);
    connection.startListening();
    adapter = connection.getRemoteProxy();
    assertThat(await(adapter.initialize(new InitializeRequestArguments())))
        .matches(can -> can.getSupportsConditionalBreakpoints() && can.getSupportsLogPoints());
  }

  @AfterEach
  void disconnect() throws Exception {
    rig.close();
  }

  private static SourceBreakpoint at(String marker, String condition) {
    SourceBreakpoint breakpoint = new SourceBreakpoint();
    breakpoint.setLine(ConsoleDriver.line(SOURCE, marker));
    breakpoint.setCondition(condition);
    return breakpoint;
  }

  private Breakpoint[] set(SourceBreakpoint... wanted) {
    SetBreakpointsArguments arguments = new SetBreakpointsArguments();
    arguments.setSource(new Source());
    arguments.getSource().setPath(SOURCE);
    arguments.setBreakpoints(wanted);
    return await(adapter.setBreakpoints(arguments)).getBreakpoints();
  }

  private StoppedEventArguments launch() throws InterruptedException {
    await(adapter.configurationDone(new ConfigurationDoneArguments()));
    String program = Hip.fixture("debugger/" + SOURCE).arch("gfx90a").executable().toString();
    await(adapter.launch(Map.of("program", program)));
    return rig.next(StoppedEventArguments.class);
  }

  private EvaluateResponse inspect(String text) {
    EvaluateArguments arguments = new EvaluateArguments();
    arguments.setExpression(text);
    return await(adapter.evaluate(arguments));
  }

  private String evaluate(String text) {
    return inspect(text).getResult();
  }

  @Test
  void logsAndStopsAtTheNthHitOfALane() throws InterruptedException {
    SourceBreakpoint counted = at("round", "item == 77");
    counted.setHitCondition("3");
    SourceBreakpoint logged = at("call", "item == 77");
    logged.setLogMessage("\"{item}\" is 100% lane {$_lane}");
    Breakpoint[] answers = set(counted, logged, at("store", "item =="));
    assertThat(answers[2].isVerified()).isFalse();
    assertThat(answers[2].getMessage()).isNotBlank();

    assertThat(launch().getHitBreakpointIds()).containsExactly(answers[0].getId());

    assertThat(evaluate("item * 10 + round")).isEqualTo("772");
    assertThat(output).contains("\"77\" is 100% lane 13\n");
    assertThat(set(counted)[0].getId()).isEqualTo(answers[0].getId());
  }

  @Test
  void stopsInTheLaneThatWritesWatchedData() throws InterruptedException {
    set(at("call", "item == 0"));
    launch();
    DataBreakpointInfoArguments question = new DataBreakpointInfoArguments();
    question.setName("threadIdx.x + 1");
    assertThat(await(adapter.dataBreakpointInfo(question)).getDataId()).isNull();
    question.setVariablesReference(inspect("*(int(*)[512])out").getVariablesReference());
    question.setName("[333]");
    DataBreakpoint watch = new DataBreakpoint();
    watch.setDataId(await(adapter.dataBreakpointInfo(question)).getDataId());
    SetDataBreakpointsArguments watches = new SetDataBreakpointsArguments();
    watches.setBreakpoints(new DataBreakpoint[] {watch});
    assertThat(await(adapter.setDataBreakpoints(watches)).getBreakpoints()[0].isVerified())
        .isTrue();

    await(adapter.continue_(new ContinueArguments()));

    StoppedEventArguments stop = rig.next(StoppedEventArguments.class);
    assertThat(stop.getReason()).isEqualTo("data breakpoint");
    assertThat(stop.getDescription()).contains("old value 0, new value " + evaluate("v"));
    assertThat(evaluate("item")).isEqualTo("333");
  }

  @Override
  public void stopped(StoppedEventArguments event) {
    rig.add(event);
  }

  @Override
  public void output(OutputEventArguments event) {
    output.append(event.getOutput());
  }
}
