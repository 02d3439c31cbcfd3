package org.lanescope.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lanescope.server.ServerRig.await;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.debug.CompletionItem;
import org.eclipse.lsp4j.debug.CompletionsArguments;
import org.eclipse.lsp4j.debug.ConfigurationDoneArguments;
import org.eclipse.lsp4j.debug.EvaluateArguments;
import org.eclipse.lsp4j.debug.EvaluateArgumentsContext;
import org.eclipse.lsp4j.debug.EvaluateResponse;
import org.eclipse.lsp4j.debug.InitializeRequestArguments;
import org.eclipse.lsp4j.debug.Scope;
import org.eclipse.lsp4j.debug.ScopesArguments;
import org.eclipse.lsp4j.debug.SetExpressionArguments;
import org.eclipse.lsp4j.debug.SetVariableArguments;
import org.eclipse.lsp4j.debug.StackTraceArguments;
import org.eclipse.lsp4j.debug.StoppedEventArguments;
import org.eclipse.lsp4j.debug.Variable;
import org.eclipse.lsp4j.debug.VariablesArguments;
import org.eclipse.lsp4j.debug.launch.DSPLauncher;
import org.eclipse.lsp4j.debug.services.IDebugProtocolClient;
import org.eclipse.lsp4j.debug.services.IDebugProtocolServer;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.lanescope.debugger.expression.Particles;

/** Variables over standard DAP, in work-item 7 of the fixture of nested templates. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class DapVariablesTest implements IDebugProtocolClient {
  private ServerRig rig;
  private IDebugProtocolServer adapter;
  private Integer frame;

  @BeforeAll
  void stop() throws IOException, InterruptedException {
    rig = new ServerRig();
    Launcher<IDebugProtocolServer> connection =
        DSPLauncher.createClientLauncher(this, rig.input(), rig.output(), rig.threads(), null);
    connection.startListening();
    adapter = connection.getRemoteProxy();
    InitializeRequestArguments hello = new InitializeRequestArguments();
    hello.setAdapterID("lanescope");
    assertThat(await(adapter.initialize(hello)).getSupportsEvaluateForHovers()).isTrue();
    await(
        adapter.launch(
            Map.of("program", Particles.fixture().executable().toString(), "arch", "gfx90a")));
    typed("break " + Particles.SOURCE + ":" + Particles.line("deep"));
    await(adapter.configurationDone(new ConfigurationDoneArguments()));
    rig.next(StoppedEventArguments.class);
    typed("wave 1:7");
    StackTraceArguments stack = new StackTraceArguments();
    stack.setThreadId(1);
    frame = await(adapter.stackTrace(stack)).getStackFrames()[3].getId();
  }

  @AfterAll
  void disconnect() throws Exception {
    rig.close();
  }

  @Override
  public void stopped(StoppedEventArguments event) {
    rig.add(event);
  }

  private EvaluateResponse evaluate(String text, String context) {
    EvaluateArguments arguments = new EvaluateArguments();
    arguments.setExpression(text);
    arguments.setContext(context);
    arguments.setFrameId(frame);
    return await(adapter.evaluate(arguments));
  }

  private String typed(String line) {
    return evaluate(line, EvaluateArgumentsContext.REPL).getResult();
  }

  private List<Variable> open(int reference, Integer start, Integer count) {
    VariablesArguments arguments = new VariablesArguments();
    arguments.setVariablesReference(reference);
    arguments.setStart(start);
    arguments.setCount(count);
    return List.of(await(adapter.variables(arguments)).getVariables());
  }

  @Test
  void localsOpenAndAreEdited() {
    ScopesArguments arguments = new ScopesArguments();
    arguments.setFrameId(frame);
    Scope locals = await(adapter.scopes(arguments)).getScopes()[0];
    Variable place =
        open(locals.getVariablesReference(), null, null).stream()
            .filter(each -> each.getName().equals("place"))
            .findFirst()
            .orElseThrow();
    assertThat(place.getType()).isEqualTo("float4");
    SetVariableArguments edit = new SetVariableArguments();
    edit.setVariablesReference(place.getVariablesReference());
    edit.setName("z");
    edit.setValue("item + 0.25");
    assertThat(await(adapter.setVariable(edit)).getValue()).isEqualTo("7.25");
    SetExpressionArguments other = new SetExpressionArguments();
    other.setFrameId(frame);
    other.setExpression("place.y");
    other.setValue("9");
    assertThat(await(adapter.setExpression(other)).getValue()).isEqualTo("9");
    assertThat(open(place.getVariablesReference(), null, null))
        .extracting(Variable::getValue)
        .containsExactly("7", "9", "7.25", "3.5");
  }

  @Test
  void aHoverIsPagedAndNeverAssigns() {
    EvaluateResponse hover = evaluate("*samples@480", EvaluateArgumentsContext.HOVER);
    assertThat(hover.getIndexedVariables()).isEqualTo(480);
    assertThat(open(hover.getVariablesReference(), 101, 2))
        .extracting(Variable::getValue)
        .containsExactly("-1", "14");
    assertThat(evaluate("row", EvaluateArgumentsContext.HOVER).getMemoryReference())
        .isEqualTo("local#0x38");
    assertThatThrownBy(() -> evaluate("item = 1", EvaluateArgumentsContext.HOVER))
        .hasMessageContaining("Nothing can be assigned");
  }

  @Test
  void theConsoleTakesCommandsAndExpressions() {
    assertThat(typed("cell * 2")).isEqualTo("-14");
    assertThat(typed("p/x item")).isEqualTo("0x7");
    assertThatThrownBy(() -> typed("body.weight")).hasMessageContaining("no member");
    assertThatThrownBy(() -> typed("frobnicate")).hasMessageContaining("Unknown command");
    CompletionsArguments arguments = new CompletionsArguments();
    arguments.setFrameId(frame);
    arguments.setText("body.en + 1");
    arguments.setColumn(8);
    assertThat(await(adapter.completions(arguments)).getTargets())
        .extracting(CompletionItem::getLabel)
        .containsExactly("energy", "energy_bits");
  }
}
