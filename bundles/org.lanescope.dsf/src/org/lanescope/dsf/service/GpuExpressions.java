package org.lanescope.dsf.service;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.eclipse.cdt.core.IAddress;
import org.eclipse.cdt.dsf.concurrent.DataRequestMonitor;
import org.eclipse.cdt.dsf.concurrent.RequestMonitor;
import org.eclipse.cdt.dsf.datamodel.DMContexts;
import org.eclipse.cdt.dsf.datamodel.IDMContext;
import org.eclipse.cdt.dsf.debug.service.IExpressions;
import org.eclipse.cdt.dsf.debug.service.IFormattedValues.FormattedValueDMContext;
import org.eclipse.cdt.dsf.debug.service.IFormattedValues.FormattedValueDMData;
import org.eclipse.cdt.dsf.debug.service.IFormattedValues.IFormattedDataDMContext;
import org.eclipse.cdt.dsf.debug.service.IRegisters;
import org.eclipse.cdt.dsf.service.DsfSession;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.BreakpointSite;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Register;
import org.lanescope.dsf.EngineSession;
import org.lanescope.dsf.context.FrameContext;
import org.lanescope.dsf.context.KeyedContext;
import org.lanescope.dsf.context.ProgramContext;
import org.lanescope.protocol.Engine;

/** The engine's expressions over numbers, registers and addresses. A lone register can be set. */
public final class GpuExpressions extends GpuService implements IExpressions {
  private final GpuRegisters registers;

  public GpuExpressions(EngineSession gpu, ProgramContext program, GpuRegisters registers) {
    super(gpu, program, IExpressions.class);
    this.registers = registers;
  }

  @Override
  public IExpressionDMContext createExpression(IDMContext context, String expression) {
    FrameContext frame = DMContexts.getAncestorOfType(context, FrameContext.class);
    return new ExpressionContext(getSession(), frame == null ? program : frame, expression);
  }

  /** The value of an expression in the frame that the context belongs to. */
  public void evaluate(
      IDMContext context, String expression, DataRequestMonitor<Engine.Evaluated> monitor) {
    Monitors.answer(monitor, () -> evaluate(createExpression(context, expression)));
  }

  private CompletableFuture<Engine.Evaluated> evaluate(IExpressionDMContext context) {
    return gpu.engine()
        .evaluate(new Engine.Evaluation(focusOf(context).orElse(null), context.getExpression()));
  }

  @Override
  public void getExpressionData(
      IExpressionDMContext context, DataRequestMonitor<IExpressionDMData> monitor) {
    monitor.done(new ExpressionData(context.getExpression()));
  }

  /** Only a function has an address of its own, which lets the Disassembly view go to it. */
  @Override
  public void getExpressionAddressData(
      IExpressionDMContext context, DataRequestMonitor<IExpressionDMAddress> monitor) {
    var site = new BreakpointSite.AtFunction(context.getExpression());
    gpu.engine()
        .locate(new Engine.BreakpointRequest(site, false))
        .thenApply(locations -> new FunctionAddress(Addresses.of(locations.getFirst().address())))
        .whenComplete(
            (address, failure) -> {
              if (failure == null) {
                monitor.done(address);
              } else {
                Monitors.unsupported(monitor, site + " is not a GPU function.");
              }
            });
  }

  @Override
  public void getAvailableFormats(
      IFormattedDataDMContext context, DataRequestMonitor<String[]> monitor) {
    monitor.done(NumberFormats.INTEGERS.toArray(String[]::new));
  }

  @Override
  public FormattedValueDMContext getFormattedValueContext(
      IFormattedDataDMContext context, String format) {
    return new FormattedValueDMContext(this, context, format);
  }

  @Override
  public void getFormattedExpressionValue(
      FormattedValueDMContext context, DataRequestMonitor<FormattedValueDMData> monitor) {
    String format = context.getFormatID();
    Monitors.answer(
        monitor,
        () ->
            evaluate((IExpressionDMContext) context.getParentValueDMContext())
                .thenApply(
                    value ->
                        format.equals(NATURAL_FORMAT)
                            ? value.text()
                            : NumberFormats.format(value.bits(), Long.SIZE, format))
                .thenApply(FormattedValueDMData::new));
  }

  @Override
  public void canWriteExpression(
      IExpressionDMContext context, DataRequestMonitor<Boolean> monitor) {
    monitor.done(registerOf(context).isPresent() && !gpu.isReadOnly());
  }

  @Override
  public void writeExpression(
      IExpressionDMContext context, String text, String format, RequestMonitor monitor) {
    Monitors.complete(
        monitor,
        () -> {
          Register register =
              registerOf(context)
                  .orElseThrow(() -> new LanescopeException("Only a register can be set."));
          return registers.write(requireFocus(context), register, text, format);
        });
  }

  private static Optional<Register> registerOf(IExpressionDMContext context) {
    String text = context.getExpression().strip();
    return text.startsWith("$") ? Register.named(text.substring(1)) : Optional.empty();
  }

  @Override
  public void getSubExpressions(
      IExpressionDMContext context, DataRequestMonitor<IExpressionDMContext[]> monitor) {
    monitor.done(new IExpressionDMContext[0]);
  }

  @Override
  public void getSubExpressions(
      IExpressionDMContext context,
      int first,
      int count,
      DataRequestMonitor<IExpressionDMContext[]> monitor) {
    getSubExpressions(context, monitor);
  }

  @Override
  public void getSubExpressionCount(
      IExpressionDMContext context, DataRequestMonitor<Integer> monitor) {
    monitor.done(0);
  }

  @Override
  public void getBaseExpressions(
      IExpressionDMContext context, DataRequestMonitor<IExpressionDMContext[]> monitor) {
    monitor.done(new IExpressionDMContext[0]);
  }

  private static final class ExpressionContext extends KeyedContext<String>
      implements IExpressionDMContext {
    ExpressionContext(DsfSession session, IDMContext parent, String expression) {
      super(session, expression, parent);
    }

    @Override
    public String getExpression() {
      return key();
    }
  }

  private record FunctionAddress(IAddress getAddress) implements IExpressionDMAddress {
    @Override
    public int getSize() {
      return Integer.BYTES;
    }
  }

  private record ExpressionData(String getName) implements IExpressionDMData {
    @Override
    public BasicType getBasicType() {
      return BasicType.basic;
    }

    @Override
    public String getTypeName() {
      return "";
    }

    @Override
    public String getEncoding() {
      return "";
    }

    @Override
    public String getTypeId() {
      return TYPEID_INTEGER;
    }

    @Override
    public Map<String, Integer> getEnumerations() {
      return Map.of();
    }

    @Override
    public IRegisters.@Nullable IRegisterDMContext getRegister() {
      return null;
    }
  }
}
