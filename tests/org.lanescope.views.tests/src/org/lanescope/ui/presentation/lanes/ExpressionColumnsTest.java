package org.lanescope.ui.presentation.lanes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lanescope.core.Focus;
import org.lanescope.core.LaneTable;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveLane;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.ValueRequests.Assignment;
import org.lanescope.protocol.ValueRequests.LaneQuery;
import org.lanescope.protocol.ValueRequests.ValueQuery;
import org.lanescope.protocol.WaveRegisters;
import org.lanescope.ui.presentation.LaneState;
import org.lanescope.ui.presentation.Situation;
import org.lanescope.ui.presentation.Stage;
import org.lanescope.ui.presentation.Waves;
import org.lanescope.ui.presentation.grid.Cell;
import org.lanescope.ui.presentation.grid.CellPosition;
import org.lanescope.ui.presentation.grid.CellRange;
import org.lanescope.ui.presentation.grid.Csv;
import org.lanescope.ui.presentation.grid.Grid;

/**
 * Expression columns on an engine in which any known name is 100 + the row, but in rows 4 and 8.
 */
class ExpressionColumnsTest {
  private final Stage<LaneGrid> stage = new Stage<>();
  private final LanesPresenter presenter = new LanesPresenter(stage, stage, stage);
  private final Map<Integer, Reading<String>> odd = new HashMap<>();
  private final Set<String> unknown = new HashSet<>(Set.of("typo"));
  private int accepted;

  @BeforeEach
  void stopInWaveOne() {
    odd.put(4, Reading.of("-7.5"));
    odd.put(8, Reading.of("nan"));
    stage.answer("wave", Engine.WaveRef.class, wave -> Waves.detail(wave.id(), 0));
    var v0 = new WaveRegisters.Vector(Register.vgpr(0), Reading.of(new int[64]));
    stage.answer("registers", Engine.WaveRef.class, _ -> new WaveRegisters(List.of(), List.of(v0)));
    stage.answer("acrossLanes", LaneQuery.class, this::table);
    stage.stop(presenter, 1, 1);
  }

  @Test
  void anExpressionComesBeforeTheRegistersWithWhatStandsOut() {
    assertThat(stage.content().digestTitles()).isEmpty();
    LaneGrid grid = add("v");

    assertThat(titles(grid)).containsExactly("v", "v0");
    assertThat(grid.addedColumn()).hasValue(0);
    assertThat(grid.column(0).format()).isEqualTo("float");
    assertThat(grid.digestTitles()).containsExactly("minimum", "maximum", "outliers");
    assertThat(IntStream.range(0, 3).mapToObj(line -> grid.digest(line, 0).text()))
        .containsExactly("-7.5", "162", "2");
    assertThat(grid.digest(0, 1)).isEqualTo(Grid.Digest.NONE);
    assertThat(Stream.of(2, 4, 8).map(row -> grid.cell(row, 0).kind()))
        .containsExactly(Cell.Kind.NUMBER, Cell.Kind.OUTLIER, Cell.Kind.NAN);
    assertThat(Stream.of(0, 4, 8).map(row -> grid.digest(2, 0).rowAfter(row).orElseThrow()))
        .containsExactly(4, 8, 4);
  }

  @Test
  void aMistypedExpressionIsRefusedAndOneThatLeftItsScopeStays() {
    add("typo");
    assertThat(stage.complaints()).containsExactly("There is no typo here.");
    assertThat(accepted).isZero();

    add("v");
    unknown.add("v");
    stage.stop(presenter, 2, 1);

    assertThat(stage.content().cell(0, 0)).isEqualTo(Cell.UNAVAILABLE);
    assertThat(stage.content().describe(new CellPosition(0, 0)))
        .startsWith("v = unavailable (There is no v here.)");
  }

  @Test
  void marksAChangeButNotAValueThatBecameAvailable() {
    odd.put(6, Reading.unavailable("optimised out"));
    add("v");
    odd.remove(6);
    odd.put(2, Reading.of("0"));
    stage.stop(presenter, 2, 1);

    assertThat(stage.content().describe(new CellPosition(2, 0))).contains("was 102 at stop 1");
    assertThat(Stream.of(0, 2, 6).map(row -> stage.content().cell(row, 0).changed()))
        .containsExactly(false, true, false);
  }

  @Test
  void columnsKeepTheirOrderAndFormatsInTheNextView() {
    Stream.of("a", "/x b", "c", "a", "d").forEach(this::add);
    presenter.formatExpressions(List.of(new Watch("c", null)), 't');
    presenter.removeExpressions(List.of(new Watch("d", null)));
    presenter.chooseRegisters(RegisterChoice.NONE);

    stage.stop(new LanesPresenter(stage, stage, stage), 1, 1);

    assertThat(titles(stage.content())).containsExactly("a", "/x b", "/t c");
    assertThat(IntStream.range(0, 3).mapToObj(column -> stage.content().cell(0, column).text()))
        .containsExactly("100", "x100", "t100");
  }

  @Test
  void aWorkgroupListsEveryWaveAndKeepsTheFrame() {
    presenter.showWorkgroup(true);
    assertThat(stage.notice().title()).isEqualTo("No expression to show");
    presenter.follow(new Situation.Held(stage, 1, 0, new Focus(new WaveId(1), 6, 2)));
    LaneGrid grid = add("v");

    assertThat(grid.summary()).isEqualTo("Workgroup (0,0,0) · 2 waves · 40/128 active");
    assertThat(titles(grid)).containsExactly("v");
    assertThat(grid.focusedRow()).isEqualTo(6);
    assertThat(grid.row(66))
        .isEqualTo(new Grid.Row(List.of("2", "2", "(6,6,0)"), LaneState.ACTIVE, false));
    assertThat(grid.row(67).lane()).isEqualTo(LaneState.INACTIVE);
    assertThat(grid.row(80).lane()).isEqualTo(LaneState.NOT_LAUNCHED);

    presenter.focusLane(grid, 66);
    presenter.edit(grid, new CellPosition(66, 0), "v * 2");

    assertThat(stage.focusMoves()).containsExactly("2/2#2");
    assertThat(stage.requests(Assignment.class))
        .containsExactly(
            new Assignment(new ValueQuery(new Focus(new WaveId(2), 2, 2), "v", null), "v * 2"));
  }

  @Test
  void csvKeepsFormulasAsTextAndNumbersAsNumbers() {
    String longOne = "pixel.neighbours[3].weights[1] * scale";
    odd.put(5, Reading.of("=1+1"));
    Stream.of("-v", "f(\"a\", b)", longOne).forEach(this::add);

    assertThat(Csv.of(stage.content(), new CellRange(4, 5, 0, 2)).lines())
        .containsExactly(
            "Lane,Work-item,State,'-v,\"f(\"\"a\"\", b)\"," + longOne,
            "4,\"(4,0,0)\",active,-7.5,-7.5,-7.5",
            "5,\"(5,0,0)\",inactive,'=1+1,'=1+1,'=1+1");
  }

  @Test
  void refusesMoreThanItsLimits() {
    add("v".repeat(1001));
    IntStream.rangeClosed(0, Watches.MOST).forEach(index -> add("v + " + index));

    assertThat(accepted).isEqualTo(Watches.MOST);
    assertThat(stage.complaints())
        .containsExactly(
            "A column's expression has at most 1000 characters.",
            "The view holds at most 64 expressions. Remove one first.");
  }

  @Test
  void aCaretStandsOnThePathUpToIt() {
    String line = "sum += p->at.cells[i + k].x * 2;";
    Function<String, Optional<String>> on = word -> SourceExpression.at(line, line.indexOf(word));

    assertThat(on.apply("um")).hasValue("sum");
    assertThat(on.apply("at")).hasValue("p->at");
    assertThat(on.apply("ells")).hasValue("p->at.cells[i + k]");
    assertThat(on.apply("k]")).hasValue("k");
    assertThat(on.apply("x *")).hasValue("p->at.cells[i + k].x");
    assertThat(on.apply("2;")).isEmpty();
  }

  private LaneGrid add(String expression) {
    presenter.addExpression(expression, () -> accepted++);
    return stage.content();
  }

  private static List<String> titles(LaneGrid grid) {
    return IntStream.range(0, grid.columns())
        .mapToObj(index -> grid.column(index).title())
        .toList();
  }

  private LaneTable table(LaneQuery query) {
    List<LaneTable.Row> rows = new ArrayList<>();
    for (long id = 1; id <= (query.workgroup() ? 2 : 1); id++) {
      Wave wave = Waves.wave(id);
      for (int lane = 0; lane < wave.size(); lane++) {
        boolean active = wave.exec().require("EXEC").has(lane);
        rows.add(
            new LaneTable.Row(
                new WaveLane(wave.id(), lane), wave.workItem(lane).orElse(null), active));
      }
    }
    return new LaneTable(
        rows,
        query.expressions().stream()
            .map(each -> column(each, query.format(), rows.size()))
            .toList());
  }

  private LaneTable.Column column(String expression, Character format, int rows) {
    if (unknown.contains(expression)) {
      String error = "There is no %s here.\n%1$s\n^".formatted(expression);
      return new LaneTable.Column(
          expression,
          null,
          error,
          List.of(),
          new LaneTable.Summary(0, 0, 0, null, null, List.of()));
    }
    String prefix = Objects.toString(format, "");
    List<Reading<String>> cells =
        IntStream.range(0, rows)
            .mapToObj(row -> odd.getOrDefault(row, Reading.of(prefix + (100 + row))))
            .toList();
    return new LaneTable.Column(
        expression, "float", null, cells, new LaneTable.Summary(32, 0, 32, 4, 62, List.of(4, 8)));
  }
}
