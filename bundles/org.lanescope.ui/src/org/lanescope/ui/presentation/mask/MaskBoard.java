package org.lanescope.ui.presentation.mask;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.lanescope.core.Address;
import org.lanescope.core.CodeLocation;
import org.lanescope.core.Focus;
import org.lanescope.core.LaneMask;
import org.lanescope.core.MaskSample;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;
import org.lanescope.core.SourceLine;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.protocol.Masks;
import org.lanescope.ui.presentation.LaneState;
import org.lanescope.ui.presentation.WaveMask;
import org.lanescope.ui.presentation.Words;

/**
 * One mask of the focused wave: now, in the other waves of its workgroup, and at earlier stops.
 *
 * @param history newest first
 */
public record MaskBoard(
    Register register, int focusedLane, Strip present, List<Strip> workgroup, List<Strip> history) {
  private static final String SPILLING =
      "The real EXEC is all ones just now, for a register spill.";

  /**
   * A mask with its caption.
   *
   * @param detail what the caption leaves out
   * @param current whether it is the focused wave as it is now
   * @param spilling whether the real EXEC was all ones, for a register spill
   */
  public record Strip(
      String caption, String detail, WaveMask mask, boolean current, boolean spilling) {}

  static Optional<MaskBoard> of(Register register, Focus focus, Masks masks) {
    List<Strip> workgroup =
        masks.workgroup().stream().map(member -> stripOf(member, focus.wave())).toList();
    return workgroup.stream()
        .filter(Strip::current)
        .findFirst()
        .map(
            own -> {
              List<Strip> history = new ArrayList<>();
              for (MaskSample sample : masks.history().reversed()) {
                history.add(stripOf(sample, own.mask().wave(), history.isEmpty()));
              }
              return new MaskBoard(
                  register,
                  focus.lane(),
                  history.isEmpty() ? own : history.getFirst(),
                  workgroup,
                  List.copyOf(history));
            });
  }

  public Wave wave() {
    return present.mask().wave();
  }

  public String summary() {
    return Words.line("Wave " + wave().id(), "lane " + focusedLane);
  }

  /** The mask in hexadecimal. */
  public String value() {
    return present.mask().mask().known().map(LaneMask::toString).orElse("unavailable");
  }

  /** Such as "32 of 64 active". */
  public String count() {
    return present
        .mask()
        .mask()
        .known()
        .map(mask -> mask.count() + " of " + mask.size() + " " + word(LaneState.ACTIVE))
        .orElse("");
  }

  /** What must be said about the present mask beyond its bits. */
  public Optional<String> remark() {
    if (present.mask().mask() instanceof Reading.Unavailable<LaneMask>(String reason)) {
      return Optional.of(Words.sentence(reason));
    }
    return present.spilling() ? Optional.of(SPILLING) : Optional.empty();
  }

  public String workgroupTitle() {
    return wave()
        .position()
        .known()
        .map(position -> "Workgroup " + position.workgroup())
        .orElse("Workgroup");
  }

  /** Only EXEC makes a lane active; in any other mask its bit is just set. */
  public String word(LaneState state) {
    if (register.equals(Register.EXEC)) {
      return state.label();
    }
    return switch (state) {
      case ACTIVE -> "set";
      case INACTIVE -> "clear";
      case NOT_LAUNCHED, UNAVAILABLE -> state.label();
    };
  }

  /** All that is known of a strip, and of one lane in it, a phrase to a line. */
  public List<String> describe(Strip strip, OptionalInt lane) {
    WaveMask mask = strip.mask();
    List<String> lines = new ArrayList<>();
    lane.ifPresent(
        index ->
            lines.add(
                "Lane "
                    + index
                    + mask.wave().workItem(index).map(item -> ", work-item " + item).orElse("")
                    + ", "
                    + word(mask.state(index))));
    lines.add(strip.detail());
    lines.add(register + " = " + mask.mask().describe(LaneMask::toString));
    if (strip.spilling()) {
      lines.add(SPILLING);
    }
    return lines;
  }

  private static Strip stripOf(Masks.WaveMask member, WaveId focused) {
    Wave wave = member.row().wave();
    String caption = "Wave " + wave.id();
    String detail = caption + ", " + wave.stateLabel() + ", in " + member.row().locationLabel();
    return new Strip(
        caption, detail, new WaveMask(wave, member.mask()), wave.id().equals(focused), false);
  }

  private static Strip stripOf(MaskSample sample, Wave wave, boolean current) {
    CodeLocation location = sample.location();
    SourceLine line = location.line();
    String caption = line != null ? line.toString() : Address.global(location.address()).toString();
    return new Strip(
        caption,
        "Stop " + sample.stop() + ", in " + location,
        new WaveMask(wave, sample.mask()),
        current,
        sample.spilling());
  }
}
