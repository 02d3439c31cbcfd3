package org.lanescope.ui.presentation.waves;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Address;
import org.lanescope.core.Fault;
import org.lanescope.core.LaneMask;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.protocol.WavePage;
import org.lanescope.protocol.WaveRow;
import org.lanescope.ui.presentation.Words;

/**
 * The table of all waves that match a filter, of which one page is at hand.
 *
 * @param focused null while the program runs
 * @param focusMoved whether the focused wave's row is to be scrolled into view
 */
public record WaveTable(WavePage page, @Nullable WaveId focused, boolean focusMoved) {
  public int rows() {
    return page.matching();
  }

  /** Empty for a row outside the page. */
  public Optional<WaveRow> row(int index) {
    int offset = index - page.first();
    return offset >= 0 && offset < page.rows().size()
        ? Optional.of(page.rows().get(offset))
        : Optional.empty();
  }

  /** Empty if no wave is focused, or the filter hides it. */
  public OptionalInt focusedRow() {
    return page.found() < 0 ? OptionalInt.empty() : OptionalInt.of(page.found());
  }

  public String summary() {
    String all = Words.count(page.resident(), "resident wave");
    return Words.line(
        rows() == page.resident() ? all : Words.number(rows()) + " of " + all,
        focused == null ? "running" : "wave " + focused + " in focus");
  }

  /** All that is known of a wave, a phrase to a line. */
  public static List<String> describe(WaveRow row) {
    Wave wave = row.wave();
    List<String> lines = new ArrayList<>();
    lines.add("Wave " + wave.id() + ", " + wave.stateLabel());
    Fault fault = wave.fault();
    if (fault != null) {
      lines.add(fault.description());
    }
    lines.add(row.locationLabel());
    lines.add(
        "position "
            + wave.position()
                .describe(
                    position ->
                        "%s in workgroup %s of dispatch %s"
                            .formatted(
                                position.waveInGroup(),
                                position.workgroup(),
                                position.dispatch())));
    lines.add("pc " + wave.pc().describe(pc -> Address.global(pc).toString()));
    lines.add("EXEC " + wave.exec().describe(LaneMask::toString));
    return lines;
  }
}
