package org.lanescope.dsf.service;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.eclipse.cdt.core.IAddress;
import org.eclipse.cdt.dsf.concurrent.DataRequestMonitor;
import org.eclipse.cdt.dsf.datamodel.IDMContext;
import org.eclipse.cdt.dsf.debug.service.IStack;
import org.eclipse.cdt.dsf.service.DsfSession;
import org.lanescope.core.CodeLocation;
import org.lanescope.core.Focus;
import org.lanescope.core.Frame;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.SourceLine;
import org.lanescope.core.Variable;
import org.lanescope.dsf.EngineSession;
import org.lanescope.dsf.context.KeyedContext;
import org.lanescope.dsf.context.ProgramContext;

/** The frames of the focused wave, and where any wave's frame is, with its variables. */
public final class GpuStack extends GpuService implements IStack {
  private final GpuExpressions expressions;

  public GpuStack(EngineSession gpu, ProgramContext program, GpuExpressions expressions) {
    super(gpu, program, IStack.class);
    this.expressions = expressions;
  }

  @Override
  public void getFrameData(IFrameDMContext frame, DataRequestMonitor<IFrameDMData> monitor) {
    Monitors.answerIfAlive(
        monitor,
        () ->
            framesOf(frame)
                .thenApply(
                    frames -> {
                      if (frames.isEmpty()) {
                        throw new LanescopeException("The wave's position is unavailable.");
                      }
                      // A view may ask about a frame that has just returned, before it hears so.
                      int level = Math.min(frame.getLevel(), frames.size() - 1);
                      return new FrameData(frames.get(level).location());
                    }));
  }

  @Override
  public void getFrames(IDMContext context, DataRequestMonitor<IFrameDMContext[]> monitor) {
    getFrames(context, 0, ALL_FRAMES, monitor);
  }

  @Override
  public void getFrames(
      IDMContext context, int first, int last, DataRequestMonitor<IFrameDMContext[]> monitor) {
    Monitors.answer(
        monitor,
        () -> {
          Focus focus = requireFocus(context);
          return framesOf(context)
              .thenApply(
                  frames ->
                      IntStream.range(first, frames.size())
                          .takeWhile(level -> last == ALL_FRAMES || level <= last)
                          .mapToObj(level -> program.frame(focus.withFrame(level)))
                          .toArray(IFrameDMContext[]::new));
        });
  }

  @Override
  public void getTopFrame(IDMContext context, DataRequestMonitor<IFrameDMContext> monitor) {
    Monitors.answer(
        monitor,
        () -> CompletableFuture.completedFuture(program.frame(requireFocus(context).withFrame(0))));
  }

  @Override
  public void getStackDepth(IDMContext context, int limit, DataRequestMonitor<Integer> monitor) {
    Monitors.answer(monitor, () -> framesOf(context).thenApply(List::size));
  }

  @Override
  public void getArguments(
      IFrameDMContext frame, DataRequestMonitor<IVariableDMContext[]> monitor) {
    list(frame, variable -> variable.kind() == Variable.Kind.ARGUMENT, monitor);
  }

  /** CDT's Variables view asks for these alone, so they include the arguments. */
  @Override
  public void getLocals(IFrameDMContext frame, DataRequestMonitor<IVariableDMContext[]> monitor) {
    list(frame, _ -> true, monitor);
  }

  private void list(
      IFrameDMContext frame,
      Predicate<Variable> wanted,
      DataRequestMonitor<IVariableDMContext[]> monitor) {
    Monitors.answerIfAlive(
        monitor,
        () ->
            expressions
                .variablesOf(frame)
                .thenApply(
                    variables ->
                        variables.stream()
                            .filter(wanted)
                            .map(variable -> new VariableContext(getSession(), frame, variable))
                            .toArray(IVariableDMContext[]::new)));
  }

  /** CDT evaluates the name. */
  @Override
  public void getVariableData(
      IVariableDMContext context, DataRequestMonitor<IVariableDMData> monitor) {
    Variable variable = ((VariableContext) context).key();
    monitor.done(new VariableData(variable.expression(), variable.text().describe(text -> text)));
  }

  private CompletableFuture<List<Frame>> framesOf(IDMContext context) {
    return gpu.detail(requireFocus(context).wave()).thenApply(detail -> detail.stack().frames());
  }

  private static final class VariableContext extends KeyedContext<Variable>
      implements IVariableDMContext {
    VariableContext(DsfSession session, IFrameDMContext frame, Variable variable) {
      super(session, variable, frame);
    }
  }

  private record VariableData(String getName, String getValue) implements IVariableDMData {}

  private record FrameData(CodeLocation location) implements IFrameDMData {
    @Override
    public IAddress getAddress() {
      return Addresses.of(location.address());
    }

    @Override
    public String getFile() {
      SourceLine line = location.line();
      return line == null ? "" : line.file();
    }

    @Override
    public String getFunction() {
      return Objects.requireNonNullElse(location.function(), "");
    }

    @Override
    public int getLine() {
      SourceLine line = location.line();
      return line == null ? -1 : line.line();
    }

    @Override
    public int getColumn() {
      return 0;
    }

    @Override
    public String getModule() {
      return "";
    }
  }
}
