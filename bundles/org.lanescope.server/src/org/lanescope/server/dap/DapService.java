package org.lanescope.server.dap;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.eclipse.lsp4j.debug.Capabilities;
import org.eclipse.lsp4j.debug.CompletionsArguments;
import org.eclipse.lsp4j.debug.CompletionsResponse;
import org.eclipse.lsp4j.debug.ConfigurationDoneArguments;
import org.eclipse.lsp4j.debug.ContinueArguments;
import org.eclipse.lsp4j.debug.ContinueResponse;
import org.eclipse.lsp4j.debug.DataBreakpointInfoArguments;
import org.eclipse.lsp4j.debug.DataBreakpointInfoResponse;
import org.eclipse.lsp4j.debug.DisassembleArguments;
import org.eclipse.lsp4j.debug.DisassembleResponse;
import org.eclipse.lsp4j.debug.DisconnectArguments;
import org.eclipse.lsp4j.debug.EvaluateArguments;
import org.eclipse.lsp4j.debug.EvaluateArgumentsContext;
import org.eclipse.lsp4j.debug.EvaluateResponse;
import org.eclipse.lsp4j.debug.ExceptionInfoArguments;
import org.eclipse.lsp4j.debug.ExceptionInfoResponse;
import org.eclipse.lsp4j.debug.InitializeRequestArguments;
import org.eclipse.lsp4j.debug.InitializeRequestArgumentsPathFormat;
import org.eclipse.lsp4j.debug.NextArguments;
import org.eclipse.lsp4j.debug.PauseArguments;
import org.eclipse.lsp4j.debug.ReadMemoryArguments;
import org.eclipse.lsp4j.debug.ReadMemoryResponse;
import org.eclipse.lsp4j.debug.ReverseContinueArguments;
import org.eclipse.lsp4j.debug.ScopesArguments;
import org.eclipse.lsp4j.debug.ScopesResponse;
import org.eclipse.lsp4j.debug.SetBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetBreakpointsResponse;
import org.eclipse.lsp4j.debug.SetDataBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetDataBreakpointsResponse;
import org.eclipse.lsp4j.debug.SetExceptionBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetExceptionBreakpointsResponse;
import org.eclipse.lsp4j.debug.SetExpressionArguments;
import org.eclipse.lsp4j.debug.SetExpressionResponse;
import org.eclipse.lsp4j.debug.SetFunctionBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetFunctionBreakpointsResponse;
import org.eclipse.lsp4j.debug.SetInstructionBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetInstructionBreakpointsResponse;
import org.eclipse.lsp4j.debug.SetVariableArguments;
import org.eclipse.lsp4j.debug.SetVariableResponse;
import org.eclipse.lsp4j.debug.StackTraceArguments;
import org.eclipse.lsp4j.debug.StackTraceResponse;
import org.eclipse.lsp4j.debug.StepBackArguments;
import org.eclipse.lsp4j.debug.StepInArguments;
import org.eclipse.lsp4j.debug.StepOutArguments;
import org.eclipse.lsp4j.debug.SteppingGranularity;
import org.eclipse.lsp4j.debug.TerminateArguments;
import org.eclipse.lsp4j.debug.ThreadsResponse;
import org.eclipse.lsp4j.debug.VariablesArguments;
import org.eclipse.lsp4j.debug.VariablesResponse;
import org.eclipse.lsp4j.debug.WriteMemoryArguments;
import org.eclipse.lsp4j.debug.WriteMemoryResponse;
import org.eclipse.lsp4j.debug.services.IDebugProtocolClient;
import org.eclipse.lsp4j.debug.services.IDebugProtocolServer;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.StepKind;
import org.lanescope.debugger.Backend;
import org.lanescope.debugger.Past;
import org.lanescope.server.session.EngineLoop;

/** The requests of standard DAP. Every method runs on the debugger's thread. */
public final class DapService implements IDebugProtocolServer {
  private final EngineLoop loop;
  private final DapEvents events;
  private final DapSession session;
  private final DapBreakpoints breakpoints;
  private final DapMemory memory;
  private int firstColumn = 1;

  public DapService(EngineLoop loop, Backend backend, Supplier<IDebugProtocolClient> client) {
    this.loop = loop;
    events = new DapEvents(client);
    session = new DapSession(loop, backend, events);
    breakpoints = new DapBreakpoints(session.debugger());
    memory = new DapMemory(session.debugger(), session.frames(), session::source);
  }

  @Override
  public CompletableFuture<Capabilities> initialize(InitializeRequestArguments arguments) {
    if (Boolean.FALSE.equals(arguments.getLinesStartAt1())
        || InitializeRequestArgumentsPathFormat.URI.equals(arguments.getPathFormat())) {
      throw new LanescopeException(
          "Lanescope needs lines that count from 1, and paths rather than URIs.");
    }
    firstColumn = Boolean.FALSE.equals(arguments.getColumnsStartAt1()) ? 0 : 1;
    Capabilities capabilities = new Capabilities();
    capabilities.setSupportsConfigurationDoneRequest(true);
    capabilities.setSupportsFunctionBreakpoints(true);
    capabilities.setSupportsInstructionBreakpoints(true);
    capabilities.setSupportsConditionalBreakpoints(true);
    capabilities.setSupportsHitConditionalBreakpoints(true);
    capabilities.setSupportsLogPoints(true);
    capabilities.setExceptionBreakpointFilters(DapBreakpoints.filters());
    capabilities.setSupportsDataBreakpoints(true);
    capabilities.setSupportsSteppingGranularity(true);
    capabilities.setSupportsStepBack(true);
    capabilities.setSupportsDelayedStackTraceLoading(true);
    capabilities.setSupportsSetVariable(true);
    capabilities.setSupportsSetExpression(true);
    capabilities.setSupportsEvaluateForHovers(true);
    capabilities.setSupportsCompletionsRequest(true);
    capabilities.setSupportsValueFormattingOptions(true);
    capabilities.setSupportsReadMemoryRequest(true);
    capabilities.setSupportsWriteMemoryRequest(true);
    capabilities.setSupportsDisassembleRequest(true);
    capabilities.setSupportsExceptionInfoRequest(true);
    capabilities.setSupportsTerminateRequest(true);
    capabilities.setSupportTerminateDebuggee(true);
    loop.post(events::initialized);
    return completedFuture(capabilities);
  }

  @Override
  public CompletableFuture<Void> launch(Map<String, Object> attributes) {
    return EngineLoop.done(
        () ->
            LaunchArguments.recording(attributes)
                .ifPresentOrElse(
                    session::open,
                    () ->
                        session.launch(
                            LaunchArguments.parse(attributes),
                            LaunchArguments.targetOptions(attributes))));
  }

  @Override
  public CompletableFuture<Void> attach(Map<String, Object> attributes) {
    return EngineLoop.done(
        () ->
            session.attach(
                LaunchArguments.pid(attributes), LaunchArguments.targetOptions(attributes)));
  }

  @Override
  public CompletableFuture<Void> configurationDone(ConfigurationDoneArguments arguments) {
    return EngineLoop.done(session::configurationDone);
  }

  @Override
  public CompletableFuture<Void> terminate(TerminateArguments arguments) {
    return EngineLoop.done(session.debugger()::kill);
  }

  @Override
  public CompletableFuture<Void> disconnect(DisconnectArguments arguments) {
    if (arguments != null && Boolean.TRUE.equals(arguments.getTerminateDebuggee())) {
      session.debugger().kill();
    } else {
      session.debugger().leave();
    }
    return EngineLoop.done(loop::end);
  }

  @Override
  public CompletableFuture<SetBreakpointsResponse> setBreakpoints(
      SetBreakpointsArguments arguments) {
    return completedFuture(breakpoints.setLines(arguments));
  }

  @Override
  public CompletableFuture<SetFunctionBreakpointsResponse> setFunctionBreakpoints(
      SetFunctionBreakpointsArguments arguments) {
    return completedFuture(breakpoints.setFunctions(arguments));
  }

  @Override
  public CompletableFuture<SetInstructionBreakpointsResponse> setInstructionBreakpoints(
      SetInstructionBreakpointsArguments arguments) {
    return completedFuture(breakpoints.setInstructions(arguments));
  }

  @Override
  public CompletableFuture<DataBreakpointInfoResponse> dataBreakpointInfo(
      DataBreakpointInfoArguments arguments) {
    Integer container = arguments.getVariablesReference();
    return completedFuture(
        breakpoints.describeData(
            () ->
                container == null || container == 0
                    ? new DapBreakpoints.Datum(
                        arguments.getName(), session.frames().frame(arguments.getFrameId()))
                    : session.variables().datum(container, arguments.getName())));
  }

  @Override
  public CompletableFuture<SetDataBreakpointsResponse> setDataBreakpoints(
      SetDataBreakpointsArguments arguments) {
    return completedFuture(breakpoints.setData(arguments));
  }

  @Override
  public CompletableFuture<SetExceptionBreakpointsResponse> setExceptionBreakpoints(
      SetExceptionBreakpointsArguments arguments) {
    return completedFuture(breakpoints.setChecks(arguments));
  }

  @Override
  public CompletableFuture<ContinueResponse> continue_(ContinueArguments arguments) {
    session
        .debugger()
        .execution()
        .resume(session.frames().threadIfResident(arguments.getThreadId()));
    ContinueResponse response = new ContinueResponse();
    response.setAllThreadsContinued(true);
    return completedFuture(response);
  }

  @Override
  public CompletableFuture<Void> pause(PauseArguments arguments) {
    return EngineLoop.done(session.debugger().execution()::suspend);
  }

  @Override
  public CompletableFuture<Void> next(NextArguments arguments) {
    return step(
        arguments.getThreadId(),
        arguments.getGranularity() == SteppingGranularity.INSTRUCTION
            ? StepKind.INSTRUCTION_OVER
            : StepKind.OVER);
  }

  @Override
  public CompletableFuture<Void> stepIn(StepInArguments arguments) {
    return step(
        arguments.getThreadId(),
        arguments.getGranularity() == SteppingGranularity.INSTRUCTION
            ? StepKind.INSTRUCTION
            : StepKind.INTO);
  }

  @Override
  public CompletableFuture<Void> stepOut(StepOutArguments arguments) {
    return step(arguments.getThreadId(), StepKind.RETURN);
  }

  @Override
  public CompletableFuture<Void> stepBack(StepBackArguments arguments) {
    StepKind kind =
        arguments.getGranularity() == SteppingGranularity.INSTRUCTION
            ? StepKind.INSTRUCTION
            : StepKind.OVER;
    Past past = session.debugger().past();
    return EngineLoop.done(
        () -> past.stepBack(session.frames().threadIfResident(arguments.getThreadId()), kind));
  }

  @Override
  public CompletableFuture<Void> reverseContinue(ReverseContinueArguments arguments) {
    return EngineLoop.done(session.debugger().past()::resumeBack);
  }

  private CompletableFuture<Void> step(int thread, StepKind kind) {
    return EngineLoop.done(
        () -> session.debugger().execution().step(session.frames().thread(thread), kind));
  }

  @Override
  public CompletableFuture<ExceptionInfoResponse> exceptionInfo(ExceptionInfoArguments arguments) {
    return completedFuture(session.exception(session.frames().thread(arguments.getThreadId())));
  }

  @Override
  public CompletableFuture<ThreadsResponse> threads() {
    return completedFuture(session.frames().threads());
  }

  @Override
  public CompletableFuture<StackTraceResponse> stackTrace(StackTraceArguments arguments) {
    return completedFuture(session.frames().stack(arguments));
  }

  @Override
  public CompletableFuture<ScopesResponse> scopes(ScopesArguments arguments) {
    return completedFuture(
        session.variables().scopes(session.frames().knownFrame(arguments.getFrameId())));
  }

  @Override
  public CompletableFuture<VariablesResponse> variables(VariablesArguments arguments) {
    return completedFuture(session.variables().variables(arguments));
  }

  @Override
  public CompletableFuture<SetVariableResponse> setVariable(SetVariableArguments arguments) {
    return completedFuture(session.variables().set(arguments));
  }

  @Override
  public CompletableFuture<SetExpressionResponse> setExpression(SetExpressionArguments arguments) {
    return completedFuture(
        session.variables().set(session.frames().frame(arguments.getFrameId()), arguments));
  }

  @Override
  public CompletableFuture<EvaluateResponse> evaluate(EvaluateArguments arguments) {
    String text = arguments.getExpression();
    Integer frame = arguments.getFrameId();
    if (EvaluateArgumentsContext.REPL.equals(arguments.getContext())
        && session.repl(frame).isCommand(text)) {
      EvaluateResponse response = new EvaluateResponse();
      response.setResult(session.command(text, frame));
      return completedFuture(response);
    }
    return completedFuture(session.variables().evaluate(session.frames().frame(frame), arguments));
  }

  @Override
  public CompletableFuture<CompletionsResponse> completions(CompletionsArguments arguments) {
    return completedFuture(session.repl(arguments.getFrameId()).complete(arguments, firstColumn));
  }

  @Override
  public CompletableFuture<ReadMemoryResponse> readMemory(ReadMemoryArguments arguments) {
    return completedFuture(memory.read(arguments));
  }

  @Override
  public CompletableFuture<WriteMemoryResponse> writeMemory(WriteMemoryArguments arguments) {
    return completedFuture(memory.write(arguments));
  }

  @Override
  public CompletableFuture<DisassembleResponse> disassemble(DisassembleArguments arguments) {
    return completedFuture(memory.disassemble(arguments));
  }
}
