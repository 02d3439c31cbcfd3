package org.lanescope.dsf.service;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.cdt.core.IAddress;
import org.eclipse.cdt.dsf.concurrent.DataRequestMonitor;
import org.eclipse.cdt.dsf.concurrent.RequestMonitor;
import org.eclipse.cdt.dsf.datamodel.DMContexts;
import org.eclipse.cdt.dsf.datamodel.IDMContext;
import org.eclipse.cdt.dsf.debug.service.IExpressions;
import org.eclipse.cdt.dsf.debug.service.IExpressions2;
import org.eclipse.cdt.dsf.debug.service.IFormattedValues.FormattedValueDMContext;
import org.eclipse.cdt.dsf.debug.service.IFormattedValues.FormattedValueDMData;
import org.eclipse.cdt.dsf.debug.service.IFormattedValues.IFormattedDataDMContext;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Address;
import org.lanescope.core.BreakpointSite;
import org.lanescope.core.Variable;
import org.lanescope.dsf.EngineSession;
import org.lanescope.dsf.GpuSession;
import org.lanescope.dsf.context.FrameContext;
import org.lanescope.dsf.context.ProgramContext;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.ValueRequests.Assignment;
import org.lanescope.protocol.ValueRequests.ValueQuery;

/** Variables and expressions, as one lane has them in one frame. */
public final class GpuExpressions extends GpuService implements IExpressions2 {
  /** The engine's limit for one answer. */
  private static final int MOST_MEMBERS = 10_000;

  private final ValueCache cache;

  public GpuExpressions(EngineSession gpu, ProgramContext program) {
    super(gpu, program, IExpressions.class, IExpressions2.class);
    cache = new ValueCache(gpu.engine());
  }

  @Override
  void changed(GpuSession.Change change) {
    if (change != GpuSession.Change.FOCUSED && change != GpuSession.Change.RAN) {
      cache.clear();
    }
  }

  CompletableFuture<List<Variable>> variablesOf(IDMContext frame) {
    return cache.variables(requireFocus(frame));
  }

  /** May be called on any thread. */
  @Override
  public IExpressionDMContext createExpression(IDMContext context, String expression) {
    return row(context, expression, expression);
  }

  @Override
  public ICastedExpressionDMContext createCastedExpression(
      IExpressionDMContext context, CastInfo cast) {
    return new ExpressionContext.Cast(getSession(), (ExpressionContext) context, cast);
  }

  /** An expression as an address, in the frame that the context belongs to. */
  public void evaluate(
      IDMContext context, String expression, DataRequestMonitor<Engine.Evaluated> monitor) {
    var evaluation = new Engine.Evaluation(focusOf(context).orElse(null), expression);
    Monitors.answer(monitor, () -> gpu.engine().evaluate(evaluation));
  }

  @Override
  public void getExpressionData(
      IExpressionDMContext context, DataRequestMonitor<IExpressionDMData> monitor) {
    Monitors.answer(
        monitor,
        () ->
            valueOf(context)
                .thenApply(value -> ExpressionData.of((ExpressionContext) context, value)));
  }

  /** A function has an address too, which lets the Disassembly view go to it. */
  @Override
  public void getExpressionAddressData(
      IExpressionDMContext context, DataRequestMonitor<IExpressionDMAddress> monitor) {
    valueOf(context)
        .thenApply(
            value -> Optional.ofNullable(value.address()).map(at -> new Place(at, value.size())))
        .exceptionallyCompose(_ -> placeOfFunction(context.getExpression()))
        .thenAccept(
            place ->
                place.ifPresentOrElse(
                    monitor::done,
                    () ->
                        Monitors.unsupported(
                            monitor, context.getExpression() + " has no address.")));
  }

  private CompletableFuture<Optional<Place>> placeOfFunction(String name) {
    return gpu.engine()
        .locate(new Engine.BreakpointRequest(new BreakpointSite.AtFunction(name), false))
        .exceptionally(_ -> List.of())
        .thenApply(
            found ->
                found.stream()
                    .findFirst()
                    .map(code -> new Place(Address.global(code.address()), Integer.BYTES)));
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
    IDMContext row = context.getParentValueDMContext();
    if (row instanceof ExpressionContext.Group) {
      monitor.done(new FormattedValueDMData(""));
      return;
    }
    Monitors.answer(
        monitor,
        () ->
            cache
                .value(queryOf(row, NumberFormats.letterOf(context.getFormatID())))
                .thenApply(value -> new FormattedValueDMData(value.text().describe(text -> text))));
  }

  @Override
  public void canWriteExpression(
      IExpressionDMContext context, DataRequestMonitor<Boolean> monitor) {
    boolean allowed = !gpu.isReadOnly() && keyOf(context).elements() == null;
    Monitors.answer(
        monitor,
        () ->
            valueOf(context)
                .handle((value, failure) -> failure == null && allowed && value.editable()));
  }

  /** The text is an expression. In the binary format, bare digits are binary. */
  @Override
  public void writeExpression(
      IExpressionDMContext context, String text, String format, RequestMonitor monitor) {
    boolean binary = format.equals(BINARY_FORMAT) && text.strip().matches("[01]+");
    var assignment = new Assignment(queryOf(context, null), binary ? "0b" + text.strip() : text);
    Monitors.complete(monitor, () -> gpu.engine().assign(assignment).thenRun(cache::clear));
  }

  @Override
  public void getSubExpressionCount(
      IExpressionDMContext context, DataRequestMonitor<Integer> monitor) {
    Monitors.answer(
        monitor,
        () ->
            valueOf(context)
                .thenApply(
                    value ->
                        elementsOf(context, value)
                            .map(Elements::rows)
                            .orElse(Math.min(value.children(), MOST_MEMBERS)))
                .exceptionally(shownInItsRow -> 0));
  }

  @Override
  public void getSubExpressions(
      IExpressionDMContext context, DataRequestMonitor<IExpressionDMContext[]> monitor) {
    getSubExpressions(context, 0, MOST_MEMBERS, monitor);
  }

  @Override
  public void getSubExpressions(
      IExpressionDMContext context,
      int first,
      int count,
      DataRequestMonitor<IExpressionDMContext[]> monitor) {
    Monitors.answer(
        monitor,
        () ->
            valueOf(context)
                .thenCompose(value -> rowsUnder(context, value))
                .thenApply(
                    rows -> rows.skip(first).limit(count).toArray(IExpressionDMContext[]::new)));
  }

  @Override
  public void getBaseExpressions(
      IExpressionDMContext context, DataRequestMonitor<IExpressionDMContext[]> monitor) {
    Monitors.unsupported(monitor, "Base classes are listed among the members.");
  }

  private CompletableFuture<Stream<ExpressionContext>> rowsUnder(
      IExpressionDMContext context, Variable value) {
    return elementsOf(context, value)
        .map(elements -> CompletableFuture.completedFuture(rowsOf(context, elements)))
        .orElseGet(
            () ->
                cache
                    .children(queryOf(context, null), MOST_MEMBERS)
                    .thenApply(
                        members ->
                            members.stream()
                                .map(member -> row(context, member.expression(), member.name()))));
  }

  private Stream<ExpressionContext> rowsOf(IExpressionDMContext context, Elements elements) {
    String array = keyOf(context).expression();
    return IntStream.range(0, elements.rows())
        .mapToObj(elements::row)
        .map(
            part -> {
              String index = "[" + part.first() + "]";
              return part.count() == 1
                  ? row(context, Elements.operand(array) + index, index)
                  : new ExpressionContext.Group(getSession(), frameOf(context), array, part);
            });
  }

  /** Empty for a value whose children the engine lists. */
  private static Optional<Elements> elementsOf(IExpressionDMContext context, Variable value) {
    boolean isLong = value.shape() == Variable.Shape.ARRAY && Elements.needGroups(value.children());
    return Optional.ofNullable(keyOf(context).elements())
        .or(() -> isLong ? Optional.of(new Elements(0, value.children())) : Optional.empty());
  }

  private CompletableFuture<Variable> valueOf(IExpressionDMContext context) {
    return cache.value(queryOf(context, null));
  }

  private ValueQuery queryOf(IDMContext context, @Nullable Character format) {
    return new ValueQuery(focusOf(context).orElse(null), keyOf(context).expression(), format);
  }

  private ExpressionContext row(IDMContext context, String expression, String name) {
    return new ExpressionContext(
        getSession(), frameOf(context), new ExpressionContext.Key(expression, name, null));
  }

  private IDMContext frameOf(IDMContext context) {
    FrameContext frame = DMContexts.getAncestorOfType(context, FrameContext.class);
    return frame == null ? program : frame;
  }

  private static ExpressionContext.Key keyOf(IDMContext context) {
    return ((ExpressionContext) context).key();
  }

  private record Place(Address address, long size) implements IExpressionDMLocation {
    @Override
    public IAddress getAddress() {
      return Addresses.of(address.offset());
    }

    @Override
    public int getSize() {
      return Math.clamp(size, 0, Integer.MAX_VALUE);
    }

    @Override
    public String getMemorySpaceID() {
      return address.space().label();
    }

    @Override
    public String getLocation() {
      return address.toString();
    }
  }
}
