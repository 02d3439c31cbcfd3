package org.lanescope.ui.presentation.memory;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.CheckKind;
import org.lanescope.core.Dim3;
import org.lanescope.core.Finding;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.LdsAccess;
import org.lanescope.core.LdsAccess.Touch;
import org.lanescope.core.MemoryBlock;
import org.lanescope.core.Reading;
import org.lanescope.core.WaveId;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.HistoryRequests.WrittenValue;
import org.lanescope.ui.presentation.Remark;
import org.lanescope.ui.presentation.Stage;
import org.lanescope.ui.presentation.Waves;
import org.lanescope.ui.presentation.grid.Cell.Mark;
import org.lanescope.ui.presentation.grid.CellPosition;

/** What stands out in an LDS of 300 bytes, in rows of eight words. */
class HighlightsTest {
  private final Stage<MemoryGrid> stage = new Stage<>();
  private final MemoryPresenter presenter = new MemoryPresenter(stage, stage, stage);

  @BeforeEach
  void answer() {
    stage.answer("wave", Engine.WaveRef.class, wave -> Waves.detail(wave.id(), 300));
    stage.answer("sharedVariables", Engine.WaveRef.class, _ -> List.of());
    stage.answer("ldsAccess", Engine.WaveRef.class, _ -> List.of());
    stage.answer(
        "readMemory",
        Engine.MemoryRead.class,
        read -> new MemoryBlock(read.start(), new byte[read.length()], null));
  }

  @Test
  void touchedCellsNameTheirLanesInPlaceOfTheirBanks() {
    List<Touch> touches =
        List.of(new Touch(0, 0), new Touch(5, 128), new Touch(6, 16), new Touch(7, 16));
    var conflict = new LdsAccess.Conflict(0, 2, touches.subList(0, 2));
    var access = new LdsAccess("", LdsAccess.Kind.READ, 8, touches, Reading.of(List.of(conflict)));
    stage.answer("ldsAccess", Engine.WaveRef.class, _ -> List.of(access));
    stage.stop(presenter, 1, 1);

    MemoryGrid grid = stage.content();
    assertThat(grid.cell(4, 1).badge()).isEqualTo("5");
    assertThat(grid.cell(4, 1).marks()).containsOnly(Mark.CONFLICT);
    assertThat(grid.cell(0, 4).badge()).isEqualTo("*");
    assertThat(grid.cell(0, 4).marks()).containsOnly(Mark.TOUCHED);
    assertThat(grid.cell(4, 2).badge()).isEqualTo("2");
    assertThat(grid.cell(4, 2).marks()).isEmpty();
    assertThat(grid.describe(new CellPosition(4, 0)))
        .contains("next: read in lane 5", "2-way conflict in bank 0: lanes 0,5");
    assertThat(presenter.accessRemarks())
        .extracting(Remark::text)
        .containsExactly(
            "Next: 8-byte read in lanes 0,5-7, from local#0x0 · 2-way conflict in 1 bank");
  }

  @Test
  void anAccessThatIsUnknownLeavesTheGridAndSaysWhy() {
    stage.answer(
        "ldsAccess",
        Engine.WaveRef.class,
        _ -> {
          throw new LanescopeException("The address in v2 is unavailable: not in the log.");
        });
    stage.stop(presenter, 1, 1);
    assertThat(stage.content().cell(0, 0).marks()).isEmpty();
    assertThat(presenter.accessRemarks().getFirst().text()).contains("v2 is unavailable");
  }

  @Test
  void aFindingsCellIsRevealedAndFramedInItsOwnWorkgroupOnly() {
    stage.find(race());
    stage.stop(presenter, 1, 1);
    assertThat(stage.content().destination()).contains(new CellPosition(8, 1));
    assertThat(stage.content().cell(8, 1).marks()).containsOnly(Mark.FOUND);
    assertThat(stage.content().cell(8, 2).marks()).isEmpty();

    stage.stop(presenter, 1, 3);
    assertThat(stage.content().destination()).isEmpty();
    assertThat(stage.content().cell(8, 1).marks()).isEmpty();
  }

  @Test
  void bothAccessesLinkToTheirLinesAndLanes() {
    stage.find(race());
    stage.stop(presenter, 1, 1);
    Remark earlier = presenter.findingRemarks().getLast();
    assertThat(earlier.text())
        .isEqualTo("Earlier written at scale.hip:9 by work-item (5,6,0) of workgroup (0,0,0)");
    earlier.parts().stream().map(Remark.Part::link).filter(Objects::nonNull).forEach(Runnable::run);
    assertThat(stage.opened()).containsExactly(Waves.line(9).line());
    assertThat(stage.focusMoves()).containsExactly("2/1");
  }

  @Test
  void runningBackNamesTheCellAndShowsARefusal() {
    stage.answer(
        "runBackToWrite",
        WrittenValue.class,
        _ -> {
          throw new LanescopeException("Recording is off.");
        });
    stage.stop(presenter, 1, 1);
    presenter.runBackToWrite(stage.content(), new CellPosition(1, 2));
    assertThat(stage.requests(WrittenValue.class))
        .containsExactly(new WrittenValue(stage.held(1, 1).focus(), "local#0x28", 4));
    assertThat(stage.complaints()).containsExactly("Recording is off.");
  }

  private static Finding race() {
    var workgroup = new Dim3(0, 0, 0);
    return new Finding(
        1,
        CheckKind.RACE,
        "4 bytes",
        new Finding.Act("read", new WaveId(1), 0, workgroup, new Dim3(0, 0, 0), Waves.line(12)),
        new Finding.Act("written", new WaveId(2), 1, workgroup, new Dim3(5, 6, 0), Waves.line(9)),
        new Address(AddressSpace.LOCAL, 260),
        4,
        1);
  }
}
