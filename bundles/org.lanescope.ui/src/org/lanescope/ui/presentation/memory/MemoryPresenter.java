package org.lanescope.ui.presentation.memory;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.Allocation;
import org.lanescope.core.Finding;
import org.lanescope.core.Focus;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.LdsAccess;
import org.lanescope.core.Reading;
import org.lanescope.core.SharedVariable;
import org.lanescope.core.Wording;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.HistoryRequests;
import org.lanescope.protocol.Wire;
import org.lanescope.ui.presentation.Notice;
import org.lanescope.ui.presentation.Presenter;
import org.lanescope.ui.presentation.Remark;
import org.lanescope.ui.presentation.Scheduler;
import org.lanescope.ui.presentation.Screen;
import org.lanescope.ui.presentation.Settings;
import org.lanescope.ui.presentation.Situation;
import org.lanescope.ui.presentation.Words;
import org.lanescope.ui.presentation.grid.Baselines;
import org.lanescope.ui.presentation.grid.CellPosition;
import org.lanescope.ui.presentation.grid.CellRange;
import org.lanescope.ui.presentation.grid.Csv;
import org.lanescope.ui.presentation.grid.ValueFormat;

/** Shows the focused workgroup's LDS or a global buffer, reading only what is near the viewport. */
public final class MemoryPresenter extends Presenter<MemoryGrid> {
  private static final long MAX_COPIED_BYTES = 1 << 20;
  private static final Notice NO_LDS =
      new Notice(
          "This kernel uses no LDS",
          "To see a global buffer, choose one from the toolbar or type its address.");

  private final Settings settings;
  private final Baselines<Object, Window> baselines = new Baselines<>();
  private OptionalLong buffer = OptionalLong.empty();
  private OptionalLong destination = OptionalLong.empty();
  private Span viewport = new Span(0, 0);
  private Span asked = new Span(0, 0);
  private Declared declared = Declared.BOTH;
  private long revealedStop;
  private List<Remark> accessRemarks = List.of();

  /** What was read, and what tells its memory from any other at the same address. */
  private record Answer(
      Object subject,
      Window window,
      List<SharedVariable> variables,
      Optional<Reading<LdsAccess>> access) {}

  public MemoryPresenter(Scheduler scheduler, Screen<MemoryGrid> screen, Settings settings) {
    super(scheduler, screen);
    this.settings = settings;
  }

  public MemoryStyle style() {
    return MemoryStyle.from(settings);
  }

  /** Changes the style. If that cuts the rows anew, the view stays on the same bytes. */
  public void restyle(MemoryStyle style) {
    if (style.rowBytes() != style().rowBytes()) {
      destination = OptionalLong.of(viewport.start());
    }
    style.store(settings);
    refresh();
  }

  public Declared declared() {
    return declared;
  }

  /** Lets the style overrule what variables declare, or not, until the session ends. */
  public void declare(Declared next) {
    declared = next;
    destination = OptionalLong.of(viewport.start());
    refresh();
  }

  /** What the stop's finding was. */
  public List<Remark> findingRemarks() {
    return held()
        .flatMap(held -> held.session().finding().map(wording(held)::of))
        .orElse(List.of());
  }

  /** What the next instruction does in the LDS that was shown last. */
  public List<Remark> accessRemarks() {
    return accessRemarks;
  }

  public boolean showsLds() {
    return buffer.isEmpty();
  }

  public void showLds() {
    show(OptionalLong.empty(), 0);
  }

  public void showBuffer(Allocation allocation) {
    show(OptionalLong.of(allocation.address()), 0);
  }

  public void listBuffers(Consumer<List<Allocation>> chooser) {
    act(Engine::allocations, chooser);
  }

  /**
   * Goes to a {@code __shared__} variable or an address. One below 4 GiB with no space is in LDS.
   */
  public void goTo(String expression) {
    Focus focus = held().map(Situation.Held::focus).orElse(null);
    act(
        engine -> new Regions(engine, focus).find(expression),
        place -> {
          Region region = place.region();
          show(
              region.isLds() ? OptionalLong.empty() : OptionalLong.of(region.start().offset()),
              place.offset());
        });
  }

  /** Reads these rows, unless they have been asked for. */
  public void scrolledTo(MemoryGrid grid, long firstRow, int rows) {
    if (destination.isPresent()) {
      return;
    }
    viewport = grid.layout().rowsSpan(firstRow, rows);
    if (!asked.covers(viewport.within(grid.region()))) {
      asked = viewport.window(grid.region());
      refresh();
    }
  }

  /** Writes a typed value. Returns false, after a complaint, if the text is no such value. */
  public boolean edit(MemoryGrid grid, CellPosition position, String text) {
    ValueFormat format = grid.layout().line(position.row()).section().format();
    try {
      byte[] bytes =
          ByteBuffer.allocate(Long.BYTES)
              .order(ByteOrder.LITTLE_ENDIAN)
              .putLong(format.parse(text))
              .array();
      Engine.MemoryWrite write =
          new Engine.MemoryWrite(
              grid.scope(), grid.addressOf(position), Arrays.copyOf(bytes, format.bytes()));
      act(engine -> engine.writeMemory(write), done -> refresh());
      return true;
    } catch (LanescopeException refusal) {
      screen().complain(refusal.getMessage());
      return false;
    }
  }

  /** Goes back to just before the last write to a cell that has a value. */
  public void runBackToWrite(MemoryGrid grid, CellPosition position) {
    String address = expressionOf(grid.addressOf(position));
    int bytes = grid.layout().line(position.row()).section().format().bytes();
    held()
        .map(Situation.Held::focus)
        .ifPresentOrElse(
            focus ->
                act(
                    engine ->
                        engine.runBackToWrite(
                            new HistoryRequests.WrittenValue(focus, address, bytes)),
                    _ -> {}),
            () -> screen().complain("This needs a program that is stopped in a kernel."));
  }

  /** Reads the cells, which may reach far past the viewport, and hands over their CSV. */
  public void copy(MemoryGrid grid, CellRange range, Consumer<String> clipboard) {
    Span span =
        grid.layout()
            .rowsSpan(range.firstRow(), range.lastRow() - range.firstRow() + 1)
            .within(grid.region());
    if (span.length() > MAX_COPIED_BYTES) {
      screen()
          .complain(
              "These rows hold %s. Select at most %s to copy."
                  .formatted(Words.size(span.length()), Words.size(MAX_COPIED_BYTES)));
      return;
    }

    act(
        engine ->
            Window.read(engine, grid.scope(), grid.region(), span)
                .thenApplyAsync(
                    window ->
                        Csv.of(
                            new MemoryGrid(
                                window,
                                grid.style(),
                                grid.layout(),
                                Optional.empty(),
                                OptionalLong.empty(),
                                Highlights.NONE),
                            range),
                    background()),
        clipboard);
  }

  @Override
  protected void sessionChanged() {
    baselines.clear();
    revealedStop = 0;
    declared = Declared.BOTH;
    if (buffer.isPresent()) {
      buffer = OptionalLong.empty();
      destination = OptionalLong.of(0);
    }
  }

  @Override
  protected void present(Situation.Held held) {
    revealFinding(held);
    Focus focus = held.focus();
    Span wanted = viewport;
    if (buffer.isPresent()) {
      long address = buffer.getAsLong();
      fetch(
          held, engine -> readBuffer(engine, address, wanted), answer -> showAnswer(answer, held));
    } else if (focus != null) {
      fetch(held, engine -> readLds(engine, focus, wanted), answer -> showAnswer(answer, held));
    } else {
      screen().showNotice(Notice.NO_WAVE);
    }
  }

  private CompletableFuture<Answer> readBuffer(Engine engine, long address, Span wanted) {
    return new Regions(engine, null)
        .global(address)
        .thenCompose(region -> Window.read(engine, null, region, wanted.window(region)))
        .thenApply(window -> new Answer(window.region(), window, List.of(), Optional.empty()));
  }

  private CompletableFuture<Answer> readLds(Engine engine, Focus focus, Span wanted) {
    CompletableFuture<List<SharedVariable>> variables = new Regions(engine, focus).variables();
    CompletableFuture<Optional<Reading<LdsAccess>>> access =
        engine
            .ldsAccess(new Engine.WaveRef(focus.wave()))
            .handle(
                (found, refusal) ->
                    refusal == null
                        ? found.stream().map(Reading::of).findAny()
                        : Optional.of(Reading.unavailable(Wire.sentenceOf(refusal))));
    return engine
        .wave(new Engine.WaveRef(focus.wave()))
        .thenCompose(
            detail -> {
              Region lds = Region.ldsOf(detail).require("LDS");
              Object subject = List.of(lds, Objects.requireNonNull(detail.dispatch()).id());
              return Window.read(engine, focus.waveLane(), lds, wanted.window(lds))
                  .thenCompose(
                      window ->
                          variables.thenCombine(
                              access, (known, next) -> new Answer(subject, window, known, next)));
            });
  }

  /** A stop for a finding in LDS brings its cell into sight, once. */
  private void revealFinding(Situation.Held held) {
    if (revealedStop != held.stop()) {
      revealedStop = held.stop();
      held.session()
          .finding()
          .map(Finding::cell)
          .filter(cell -> showsLds() && cell.space() == AddressSpace.LOCAL)
          .ifPresent(cell -> destination = OptionalLong.of(cell.offset()));
    }
  }

  private void showAnswer(Answer answer, Situation.Held held) {
    accessRemarks = answer.access().map(wording(held)::of).stream().toList();
    Window window = answer.window();
    asked = window.span();
    OptionalLong arrivedAt = destination;
    destination = OptionalLong.empty();
    if (window.region().size() == 0) {
      screen().showNotice(NO_LDS);
    } else if (window.span().start() == 0 && window.block().bytes().length == 0) {
      screen().showNotice(Notice.unavailable(window.shortfall()));
    } else {
      screen()
          .show(
              new MemoryGrid(
                  window,
                  style(),
                  Layout.of(window.region(), answer.variables(), style(), declared),
                  baselines.advance(answer.subject(), held.stop(), window),
                  arrivedAt,
                  new Highlights(
                      answer.access().flatMap(Reading::known).orElse(null),
                      held.session().finding().filter(window.region()::holds).orElse(null))));
    }
  }

  private MemoryRemarks wording(Situation.Held held) {
    return new MemoryRemarks(held.session(), address -> goTo(expressionOf(address)));
  }

  private static String expressionOf(Address address) {
    return address.space().label() + "#" + Wording.hex(address.offset());
  }

  private void show(OptionalLong newBuffer, long offset) {
    buffer = newBuffer;
    destination = OptionalLong.of(offset);
    viewport = new Span(offset, viewport.length());
    refresh();
  }
}
