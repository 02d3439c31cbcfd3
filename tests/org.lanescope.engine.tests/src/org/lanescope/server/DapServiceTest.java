package org.lanescope.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lanescope.server.ServerRig.await;

import java.io.IOException;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.eclipse.lsp4j.debug.BreakpointEventArguments;
import org.eclipse.lsp4j.debug.Capabilities;
import org.eclipse.lsp4j.debug.ConfigurationDoneArguments;
import org.eclipse.lsp4j.debug.ContinueArguments;
import org.eclipse.lsp4j.debug.DisassembleArguments;
import org.eclipse.lsp4j.debug.DisassembledInstruction;
import org.eclipse.lsp4j.debug.EvaluateArguments;
import org.eclipse.lsp4j.debug.EvaluateArgumentsContext;
import org.eclipse.lsp4j.debug.ExitedEventArguments;
import org.eclipse.lsp4j.debug.InitializeRequestArguments;
import org.eclipse.lsp4j.debug.InstructionBreakpoint;
import org.eclipse.lsp4j.debug.OutputEventArguments;
import org.eclipse.lsp4j.debug.ReadMemoryArguments;
import org.eclipse.lsp4j.debug.ReverseContinueArguments;
import org.eclipse.lsp4j.debug.ScopesArguments;
import org.eclipse.lsp4j.debug.SetBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetInstructionBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetVariableArguments;
import org.eclipse.lsp4j.debug.Source;
import org.eclipse.lsp4j.debug.SourceBreakpoint;
import org.eclipse.lsp4j.debug.StackFrame;
import org.eclipse.lsp4j.debug.StackTraceArguments;
import org.eclipse.lsp4j.debug.StepBackArguments;
import org.eclipse.lsp4j.debug.StepInArguments;
import org.eclipse.lsp4j.debug.StoppedEventArguments;
import org.eclipse.lsp4j.debug.Variable;
import org.eclipse.lsp4j.debug.VariablesArguments;
import org.eclipse.lsp4j.debug.launch.DSPLauncher;
import org.eclipse.lsp4j.debug.services.IDebugProtocolClient;
import org.eclipse.lsp4j.debug.services.IDebugProtocolServer;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lanescope.console.ConsoleDriver;
import org.lanescope.testkit.Checkout;

/** Plays an editor's side of standard DAP, with LSP4J's client. */
class DapServiceTest implements IDebugProtocolClient {
  private static final String SOURCE = "stepping.hip";

  private final StringBuffer output = new StringBuffer();
  private ServerRig rig;
  private IDebugProtocolServer adapter;
  private Capabilities capabilities;

  @BeforeEach
  void connect() throws IOException, InterruptedException {
    rig = new ServerRig();
    Launcher<IDebugProtocolServer> connection =
        DSPLauncher.createClientLauncher(this, rig.input(), rig.output(), rig.threads(), null);
    connection.startListening();
    adapter = connection.getRemoteProxy();
    InitializeRequestArguments arguments = new InitializeRequestArguments();
    arguments.setAdapterID("lanescope");
    capabilities = await(adapter.initialize(arguments));
    assertThat(capabilities.getSupportsDisassembleRequest()).isTrue();
    assertThat(rig.next(String.class)).isEqualTo("initialized");
  }

  @AfterEach
  void disconnect() throws Exception {
    rig.close();
  }

  private StoppedEventArguments stopAt(String marker) throws InterruptedException {
    Source source = new Source();
    source.setPath(Checkout.fixture("debugger/" + SOURCE).toString());
    SourceBreakpoint line = new SourceBreakpoint();
    line.setLine(ConsoleDriver.line(SOURCE, marker));
    SetBreakpointsArguments arguments = new SetBreakpointsArguments();
    arguments.setSource(source);
    arguments.setBreakpoints(new SourceBreakpoint[] {line});
    assertThat(await(adapter.setBreakpoints(arguments)).getBreakpoints()[0].isVerified()).isFalse();
    await(adapter.configurationDone(new ConfigurationDoneArguments()));
    await(
        adapter.launch(
            Map.of(
                "program",
                ConsoleDriver.fixture(SOURCE).executable().toString(),
                "args",
                List.of("é"),
                "arch",
                "gfx90a")));
    assertThat(rig.next(BreakpointEventArguments.class).getBreakpoint().isVerified()).isTrue();
    return rig.next(StoppedEventArguments.class);
  }

  private StackFrame[] stack(int thread) {
    StackTraceArguments arguments = new StackTraceArguments();
    arguments.setThreadId(thread);
    return await(adapter.stackTrace(arguments)).getStackFrames();
  }

  private Variable[] variables(int reference) {
    VariablesArguments arguments = new VariablesArguments();
    arguments.setVariablesReference(reference);
    return await(adapter.variables(arguments)).getVariables();
  }

  private String evaluate(String text) {
    EvaluateArguments arguments = new EvaluateArguments();
    arguments.setExpression(text);
    arguments.setContext(EvaluateArgumentsContext.REPL);
    return await(adapter.evaluate(arguments)).getResult();
  }

  @Test
  void stopsStepsAndRunsToTheEnd() throws InterruptedException {
    int thread = stopAt("call").getThreadId();
    assertThat(await(adapter.threads()).getThreads()).hasSize(4);
    StepInArguments step = new StepInArguments();
    step.setThreadId(thread);
    await(adapter.stepIn(step));
    assertThat(rig.next(StoppedEventArguments.class).getReason()).isEqualTo("step");
    assertThat(stack(thread))
        .extracting(StackFrame::getLine)
        .containsExactly(
            ConsoleDriver.line(SOURCE, "triple-first"), ConsoleDriver.line(SOURCE, "call"));
    assertThat(stack(thread)[0].getSource().getPath())
        .isEqualTo(Checkout.fixture("debugger/" + SOURCE).toString());
    evaluate("delete");
    await(adapter.continue_(new ContinueArguments()));
    assertThat(rig.next(ExitedEventArguments.class).getExitCode()).isEqualTo(1);
    assertThat(output).hasToString("Running on the simulator.\nresults 394 -4\nargument [é]\n");
  }

  @Test
  void stepsAndRunsBack() throws InterruptedException {
    int thread = stopAt("fill").getThreadId();
    assertThat(capabilities.getSupportsStepBack()).isTrue();
    StepBackArguments back = new StepBackArguments();
    back.setThreadId(thread);
    await(adapter.stepBack(back));
    assertThat(rig.next(StoppedEventArguments.class).getReason()).isEqualTo("step");
    assertThat(stack(thread)[0].getLine()).isEqualTo(ConsoleDriver.line(SOURCE, "inlined"));
    await(adapter.reverseContinue(new ReverseContinueArguments()));
    assertThat(rig.next(StoppedEventArguments.class).getDescription())
        .startsWith("the start of the history");
    await(adapter.continue_(new ContinueArguments()));
    assertThat(rig.next(StoppedEventArguments.class).getReason()).isEqualTo("breakpoint");
  }

  @Test
  void aVectorRegisterOpensToItsLanes() throws InterruptedException {
    stopAt("call");
    // At a function's entry, v0 is its first argument: here the work-item.
    InstructionBreakpoint entry = new InstructionBreakpoint();
    entry.setInstructionReference(
        Pattern.compile("0x\\w+")
            .matcher(evaluate("disassemble triple"))
            .results()
            .findFirst()
            .orElseThrow()
            .group());
    SetInstructionBreakpointsArguments entries = new SetInstructionBreakpointsArguments();
    entries.setBreakpoints(new InstructionBreakpoint[] {entry});
    await(adapter.setInstructionBreakpoints(entries));
    await(adapter.continue_(new ContinueArguments()));
    ScopesArguments arguments = new ScopesArguments();
    arguments.setFrameId(stack(rig.next(StoppedEventArguments.class).getThreadId())[0].getId());
    Variable v0 =
        variables(await(adapter.scopes(arguments)).getScopes()[1].getVariablesReference())[0];
    assertThat(variables(v0.getVariablesReference()))
        .extracting(Variable::getValue)
        .hasSize(64)
        .startsWith("0", "1", "2");
    SetVariableArguments edit = new SetVariableArguments();
    edit.setVariablesReference(v0.getVariablesReference());
    edit.setName("[2]");
    edit.setValue("6 * 7");
    await(adapter.setVariable(edit));
    evaluate("lane 2");
    assertThat(evaluate("$v0")).isEqualTo("42");
  }

  @Test
  void readsLdsAndDisassemblesPastTheEdgesOfTheCode() throws InterruptedException {
    String pc = stack(stopAt("test").getThreadId())[0].getInstructionPointerReference();
    ReadMemoryArguments read = new ReadMemoryArguments();
    read.setMemoryReference("local#0x0");
    read.setOffset(4);
    read.setCount(2);
    assertThat(Base64.getDecoder().decode(await(adapter.readMemory(read)).getData()))
        .containsExactly(10, 0);
    DisassembleArguments listing = new DisassembleArguments();
    listing.setMemoryReference(pc);
    listing.setInstructionOffset(-5000);
    listing.setInstructionCount(10_000);
    DisassembledInstruction[] instructions = await(adapter.disassemble(listing)).getInstructions();
    assertThat(instructions[5000].getAddress()).isEqualTo(pc);
    assertThat(Arrays.stream(instructions).map(each -> Long.decode(each.getAddress())))
        .hasSize(10_000)
        .isSorted()
        .doesNotHaveDuplicates();
  }

  @Test
  void aBadLaunchIsRefusedByName() {
    assertThatThrownBy(() -> await(adapter.launch(Map.of("args", List.of()))))
        .hasMessageContaining("\"program\"");
    assertThatThrownBy(() -> await(adapter.launch(Map.of("program", "/bin/true", "args", "a b"))))
        .hasMessageContaining("list of strings");
    assertThatThrownBy(() -> await(adapter.attach(Map.of())))
        .hasMessageContaining("has no \"pid\"");
  }

  @Override
  public void initialized() {
    rig.add("initialized");
  }

  @Override
  public void stopped(StoppedEventArguments event) {
    rig.add(event);
  }

  @Override
  public void breakpoint(BreakpointEventArguments event) {
    rig.add(event);
  }

  @Override
  public void exited(ExitedEventArguments event) {
    rig.add(event);
  }

  @Override
  public void output(OutputEventArguments event) {
    output.append(event.getOutput());
  }
}
