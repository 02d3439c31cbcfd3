package org.lanescope.debugger;

import java.util.Optional;
import org.lanescope.core.DecodedInstruction;
import org.lanescope.core.Focus;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Register;
import org.lanescope.core.Stop;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveLane;

/** Finds the instruction that turned a lane off. A spill, which turns all lanes on, is none. */
final class LaneMasking implements Search {
  private final Landings landings;
  private final Inspector inspector;
  private final WaveLane lane;
  private final long origin;
  private final Focus focus;

  LaneMasking(Landings landings, WaveLane lane) {
    this.landings = landings;
    this.lane = lane;
    inspector = landings.inspector();
    origin = landings.now();
    Wave wave = inspector.wave(lane);
    focus = inspector.focusOn(wave).withLane(lane.lane());
    if (wave.workItem(lane.lane()).isEmpty()) {
      throw refusal(
          "has no work-item, as the workgroup's size is no multiple of %d, and so was never on."
              .formatted(wave.size()));
    }
    if (inspector.maskHistory().present(wave, Register.EXEC).require("EXEC").has(lane.lane())) {
      throw refusal("is active. Choose a lane that is off.");
    }
  }

  private LanescopeException refusal(String rest) {
    return new LanescopeException("Lane %d of wave %s %s".formatted(lane.lane(), wave(), rest));
  }

  @Override
  public WaveId wave() {
    return lane.wave();
  }

  @Override
  public Optional<Landing> examine(long until) {
    return landings.pacesOf(wave(), until, _ -> {}).stream()
        .filter(pace -> pace.hasLane(lane.lane()))
        .filter(pace -> inspector.code().savedExecAt(pace.pc()).isEmpty())
        .findFirst()
        .map(pace -> new Landing(pace.moment(), () -> stopAt(pace)));
  }

  private Announcement stopAt(Pace pace) {
    String instruction =
        inspector.code().instructionAt(pace.pc()).map(DecodedInstruction::text).orElse("");
    // What follows an instruction that leaves EXEC alone can have been changed only by the user.
    String description =
        instruction.contains("exec") || instruction.contains("cmpx")
            ? "lane %d is about to be turned off, by %s".formatted(lane.lane(), instruction)
            : "lane %d was turned off by your own edit, after this instruction"
                .formatted(lane.lane());
    return new Announcement(
        Stop.Cause.LANE_MASKED, description, landings.focusOn(wave(), lane.lane()));
  }

  @Override
  public Landing exhausted() {
    return landings.inPlace(
        origin,
        "lane %d has been off since the start of the history".formatted(lane.lane()),
        focus);
  }
}
