package org.lanescope.ui.presentation.memory;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.Allocation;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.MemoryBlock;
import org.lanescope.core.Reading;
import org.lanescope.core.SharedVariable;
import org.lanescope.core.WaveId;
import org.lanescope.protocol.Engine;
import org.lanescope.ui.presentation.Notice;
import org.lanescope.ui.presentation.Situation;
import org.lanescope.ui.presentation.Stage;
import org.lanescope.ui.presentation.Waves;
import org.lanescope.ui.presentation.grid.Cell;
import org.lanescope.ui.presentation.grid.CellPosition;
import org.lanescope.ui.presentation.grid.CellRange;
import org.lanescope.ui.presentation.grid.ValueFormat;

/** The LDS view on memory in which each 32-bit word holds its own index, unless it was changed. */
class MemoryPresenterTest {
  private static final Allocation HUGE = new Allocation(0x7f00_0000_0000L, 40L << 30, "weights");

  private final Stage<MemoryGrid> stage = new Stage<>();
  private final MemoryPresenter presenter = new MemoryPresenter(stage, stage, stage);
  private final Map<Long, Integer> changedWords = new HashMap<>();
  private List<Allocation> buffers = List.of(HUGE);
  private long readableBytes = HUGE.size();
  private int ldsBytes = 300;
  private List<SharedVariable> variables = List.of();

  @BeforeEach
  void stopInWaveOne() {
    stage.answer("wave", Engine.WaveRef.class, wave -> Waves.detail(wave.id(), ldsBytes));
    stage.answer("sharedVariables", Engine.WaveRef.class, wave -> variables);
    stage.answer("ldsAccess", Engine.WaveRef.class, wave -> List.of());
    stage.answer("readMemory", Engine.MemoryRead.class, this::read);
    stage.answer("allocations", Object.class, none -> buffers);
    stage.answer("evaluate", Engine.Evaluation.class, MemoryPresenterTest::evaluate);
    stage.stop(presenter, 1, 1);
  }

  @Test
  void cutsLdsIntoTypedRows() {
    MemoryGrid grid = stage.content();
    assertThat(grid.summary()).isEqualTo("Workgroup (0,0,0) · 300 bytes as i32 · 0 to 74");
    assertThat(grid.rows()).isEqualTo(10);
    assertThat(grid.row(9).labels()).containsExactly("0x0120");
    assertThat(grid.cell(9, 2).text()).isEqualTo("74");
    assertThat(grid.cell(9, 3)).isEqualTo(Cell.BLANK);
  }

  @Test
  void eachVariableHasItsOwnTypeAndRows() {
    changedWords.put(7L, Float.floatToIntBits(2.5f));
    MemoryGrid grid = declare(counts(Reading.of(72)), tile());

    assertThat(captions(grid))
        .containsExactly(
            "float tile[3][5] · local#0x0",
            "unsigned short counts[10] · local#0x48",
            "In no known variable · as i32");
    assertThat(grid.row(2).labels()).containsExactly("0x0014", "[1][0]");
    assertThat(grid.describe(new CellPosition(2, 2))).startsWith("local#0x1c = 2.5", "tile[1][2]");
    assertThat(grid.cell(2, 5)).isEqualTo(Cell.BLANK);
    assertThat(grid.describe(new CellPosition(6, 0))).startsWith("local#0x58 = 22", "counts[8]");
    assertThat(grid.cell(6, 2)).isEqualTo(Cell.BLANK);

    presenter.edit(grid, new CellPosition(6, 1), "258");
    Engine.MemoryWrite write = stage.requests(Engine.MemoryWrite.class).getFirst();
    assertThat(write.start()).isEqualTo(new Address(AddressSpace.LOCAL, 90));
    assertThat(write.bytes()).containsExactly(2, 1);
  }

  @Test
  void goesToAVariableByNameAndLetsItsTypeBeOverruled() {
    declare(tile(), counts(Reading.of(60)));
    presenter.goTo(" counts ");
    assertThat(stage.content().destination()).hasValue(new CellPosition(5, 0));

    presenter.restyle(presenter.style().withFormat(ValueFormat.HEX16));
    presenter.declare(new Declared(false, true));

    assertThat(stage.content().caption(0)).hasValue("float tile[3][5] · local#0x0 · as hex16");
    assertThat(stage.content().columns()).isEqualTo(10);
    assertThat(stage.content().describe(new CellPosition(2, 3))).contains("tile[1][1], byte 2");
  }

  @Test
  void aVariableOfUnknownAddressIsNamedAndLabelsNoBytes() {
    MemoryGrid grid = declare(tile(), counts(Reading.unavailable("two layouts fit")));
    presenter.goTo("counts");

    assertThat(captions(grid))
        .containsExactly(
            "unsigned short counts[10]: address unknown (two layouts fit)",
            "float tile[3][5] · local#0x0",
            "In no known variable · as i32");
    assertThat(grid.cell(6, 0).text()).isEqualTo("15");
    assertThat(stage.complaints())
        .containsExactly("The address of counts is unavailable: two layouts fit.");
  }

  private MemoryGrid declare(SharedVariable... declared) {
    variables = List.of(declared);
    stage.stop(presenter, 2, 1);
    return stage.content();
  }

  private static SharedVariable tile() {
    return new SharedVariable("tile", "float[3][5]", Reading.of(0), 60, List.of(3, 5), "f32");
  }

  private static SharedVariable counts(Reading<Integer> offset) {
    return new SharedVariable("counts", "unsigned short[10]", offset, 20, List.of(10), "u16");
  }

  private static List<String> captions(MemoryGrid grid) {
    return LongStream.range(0, grid.rows())
        .mapToObj(grid::caption)
        .flatMap(Optional::stream)
        .toList();
  }

  @Test
  void rowsOf33SpreadAColumnOverTheBanks() {
    presenter.restyle(presenter.style().withRowWidth(32));
    assertThat(LongStream.range(0, 3).mapToObj(row -> stage.content().cell(row, 1).badge()))
        .containsExactly("1", "1", "1");
    presenter.restyle(presenter.style().withRowWidth(33));
    assertThat(LongStream.range(0, 3).mapToObj(row -> stage.content().cell(row, 1).badge()))
        .containsExactly("1", "2", "3");
  }

  @Test
  void aWideCellHasTwoBanksAndALastHalfCellNoValue() {
    presenter.restyle(presenter.style().withFormat(ValueFormat.HEX64));
    assertThat(stage.content().describe(new CellPosition(0, 1)))
        .contains("local#0x8 = 0x0000000300000002", "banks 2 and 3");
    assertThat(stage.content().cell(4, 5)).isEqualTo(Cell.UNAVAILABLE);
  }

  @Test
  void heatRunsFromTheLeastToTheGreatestFiniteValue() {
    ldsBytes = 20;
    float[] values = {-2, 6, 0, Float.NaN, Float.POSITIVE_INFINITY};
    IntStream.range(0, 5)
        .forEach(word -> changedWords.put((long) word, Float.floatToIntBits(values[word])));
    presenter.restyle(presenter.style().withFormat(ValueFormat.F32));
    assertThat(
            IntStream.range(0, 5)
                .mapToObj(column -> stage.content().cell(0, column).heat().orElse(-1)))
        .containsExactly(0.0, 1.0, 0.25, -1.0, 1.0);
    assertThat(stage.content().cell(0, 3).kind()).isEqualTo(Cell.Kind.NAN);
  }

  @Test
  void marksChangesForAllWavesOfTheWorkgroupAndNoOther() {
    changedWords.put(9L, -1);
    stage.stop(presenter, 2, 2);
    assertThat(stage.content().describe(new CellPosition(1, 1)))
        .contains("local#0x24 = -1", "was 9 at stop 1");
    assertThat(stage.content().cell(1, 0).changed()).isFalse();
    stage.stop(presenter, 2, 3);
    assertThat(stage.content().cell(1, 1).changed()).isFalse();
  }

  @Test
  void saysWhenTheKernelHasNoLds() {
    ldsBytes = 0;
    stage.stop(presenter, 2, 1);
    assertThat(stage.notice().title()).isEqualTo("This kernel uses no LDS");
  }

  @Test
  void goesToAnLdsAddressOnce() {
    presenter.goTo("0x46");
    assertThat(stage.content().destination()).contains(new CellPosition(2, 1));
    stage.stop(presenter, 2, 1);
    assertThat(stage.content().destination()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "0x12c, outside this workgroup's LDS of 300 bytes",
    "0x500000000, cannot be read: nothing is there",
    "private_lane#0x4, Memory view",
    "what, Unknown name"
  })
  void staysWhereItIsAfterABadAddress(String expression, String complaint) {
    presenter.goTo(expression);
    assertThat(stage.complaints()).singleElement().asString().contains(complaint);
    assertThat(stage.shown()).hasSize(1);
  }

  @Test
  void pagesThroughABufferOfGigabytes() {
    presenter.goTo("0x7f0100000024");
    MemoryGrid grid = stage.content();
    CellPosition destination = grid.destination().orElseThrow();
    assertThat(grid.region().name()).isEqualTo("weights");
    assertThat(grid.describe(destination)).contains("0x7f0100000024 = " + ((1 << 30) + 9));

    long last = grid.rows() - 1;
    assertThat(grid.cell(last, 7)).isEqualTo(Cell.BLANK);
    presenter.scrolledTo(grid, last - 19, 21);
    presenter.scrolledTo(stage.content(), last - 20, 21);
    assertThat(stage.content().cell(last, 7).text()).isEqualTo("2147483647");
    assertThat(stage.requests(Engine.MemoryRead.class))
        .hasSize(4)
        .allMatch(read -> read.length() <= 64 << 10);
  }

  @Test
  void keepsItsPlaceInABufferWhenTheRowsAreCutAnew() {
    presenter.showBuffer(HUGE);
    presenter.scrolledTo(stage.content(), 1_000_000, 20);
    presenter.restyle(presenter.style().withRowWidth(16));
    assertThat(stage.content().destination()).contains(new CellPosition(500_000, 0));
    assertThat(stage.content().cell(500_000, 0).text()).isEqualTo("8000000");
  }

  @Test
  void saysWhyBytesCannotBeReadAndThatABufferIsGone() {
    readableBytes = 8;
    presenter.showBuffer(HUGE);
    assertThat(stage.content().describe(new CellPosition(0, 2)))
        .contains("0x7f0000000008 = unavailable (nothing is there)");

    buffers = List.of();
    readableBytes = 0;
    stage.stop(presenter, 2, 1);
    assertThat(stage.notice()).isEqualTo(new Notice("Unavailable", "Nothing is there."));
  }

  @Test
  void aNewSessionStartsOnLdsInTheSameStyle() {
    presenter.restyle(presenter.style().withFormat(ValueFormat.BF16));
    presenter.showBuffer(HUGE);
    presenter.follow(new Situation.Absent(Notice.ENDED));
    stage.stop(presenter, 1, 1);
    assertThat(stage.content().region().isLds()).isTrue();
    assertThat(stage.content().style().format()).isEqualTo(ValueFormat.BF16);
  }

  @Test
  void writesJustTheBytesOfACellInTheFocusedWorkgroup() {
    presenter.restyle(presenter.style().withFormat(ValueFormat.F16));
    assertThat(presenter.edit(stage.content(), new CellPosition(1, 1), "1e9")).isFalse();
    assertThat(presenter.edit(stage.content(), new CellPosition(1, 1), "1.5")).isTrue();
    assertThat(stage.requests(Engine.MemoryWrite.class))
        .singleElement()
        .satisfies(
            write -> {
              assertThat(write.scope().wave()).isEqualTo(new WaveId(1));
              assertThat(write.start()).hasToString("local#0x12");
              assertThat(write.bytes()).containsExactly(0x00, 0x3e);
            });
  }

  @Test
  void copiesRowsThatAreOutOfSightButNotGigabytes() {
    presenter.showBuffer(HUGE);
    List<String> clipboard = new ArrayList<>();
    presenter.copy(stage.content(), new CellRange(100_000, 100_001, 1, 2), clipboard::add);
    presenter.copy(stage.content(), CellRange.all(stage.content()), clipboard::add);
    assertThat(stage.complaints())
        .containsExactly("These rows hold 40 GiB. Select at most 1 MiB to copy.");
    assertThat(clipboard)
        .containsExactly(
            """
            Address,+1,+2
            0x7f000030d400,800001,800002
            0x7f000030d420,800009,800010
            """);
  }

  private MemoryBlock read(Engine.MemoryRead read) {
    long offset =
        read.start().offset() - (read.start().space() == AddressSpace.LOCAL ? 0 : HUGE.address());
    int length = offset < 0 ? 0 : Math.clamp(readableBytes - offset, 0, read.length());
    byte[] bytes = new byte[length];
    for (int index = 0; index < length; index++) {
      long word = (offset + index) / 4;
      bytes[index] =
          (byte) (changedWords.getOrDefault(word, (int) word) >> (offset + index) % 4 * 8);
    }
    return new MemoryBlock(read.start(), bytes, length < read.length() ? "nothing is there" : null);
  }

  private static Engine.Evaluated evaluate(Engine.Evaluation evaluation) {
    String[] parts = evaluation.expression().split("#");
    if (!parts[parts.length - 1].startsWith("0x")) {
      throw new LanescopeException("Unknown name.");
    }
    return new Engine.Evaluated(
        "", Long.decode(parts[parts.length - 1]), AddressSpace.labelled(parts[0]).orElse(null));
  }
}
