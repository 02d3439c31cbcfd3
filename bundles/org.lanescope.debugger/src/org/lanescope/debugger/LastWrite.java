package org.lanescope.debugger;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.Focus;
import org.lanescope.core.Reversible;
import org.lanescope.core.Stop;
import org.lanescope.core.WaveLane;

/** Finds the instruction that last wrote any of some cells. */
final class LastWrite implements Search {
  private final Landings landings;
  private final Focus focus;
  private final String name;
  private final List<Reversible.Cell> cells;
  private final long origin;

  /** Who in the focused wave is about to write, as at the second access of a race. */
  private final @Nullable WaveLane imminent;

  LastWrite(Landings landings, Focus focus, String name, List<Reversible.Cell> cells) {
    this.landings = landings;
    this.focus = focus;
    this.name = name;
    this.cells = cells;
    origin = landings.now();
    imminent = landings.target().nextWriter(focus.wave(), cells).orElse(null);
  }

  private boolean isInGlobalMemory() {
    return cells.stream()
        .anyMatch(
            cell ->
                cell instanceof Reversible.Cell.OfMemory memory
                    && memory.start().space() == AddressSpace.GLOBAL);
  }

  @Override
  public Optional<Landing> examine(long until) {
    // Registers, LDS and private memory do not exist before their wave.
    boolean last = !isInGlobalMemory() && landings.target().wave(focus.wave()).isEmpty();
    Optional<Landing> found = landings.target().replayWrites(until, cells).map(this::landingAt);
    return last ? found.or(() -> Optional.of(exhausted())) : found;
  }

  private Landing landingAt(Reversible.Write write) {
    WaveLane writer = write.writer();
    return new Landing(
        write.moment(),
        () ->
            writer == null
                ? new Announcement(
                    Stop.Cause.LAST_WRITE,
                    "the last write to " + name + " was your own edit, made here",
                    landings.focusOn(focus.wave(), focus.lane()))
                : new Announcement(
                    Stop.Cause.LAST_WRITE,
                    "the last write to %s, which wave %s is about to make%s"
                        .formatted(
                            name, writer.wave(), isScalar() ? "" : " in lane " + writer.lane()),
                    landings.focusOn(writer.wave(), isScalar() ? focus.lane() : writer.lane())));
  }

  private boolean isScalar() {
    return cells.stream()
        .allMatch(
            cell -> cell instanceof Reversible.Cell.OfRegister held && !held.register().isVector());
  }

  @Override
  public Landing exhausted() {
    String since;
    if (isInGlobalMemory() && landings.isWhole()) {
      since = "in this dispatch, so its value is from the host or an earlier kernel";
    } else if (!isInGlobalMemory() && landings.target().recallsStartOf(focus.wave())) {
      since = "since its workgroup started";
    } else {
      since = "since the start of the history, which is after that of the dispatch";
    }
    String none = "no wave has written " + name + " " + since;
    WaveLane first = imminent;
    if (first == null) {
      return landings.inPlace(origin, none, focus);
    }
    String description =
        "%s; wave %s is about to, in lane %d".formatted(none, first.wave(), first.lane());
    return new Landing(
        origin,
        () ->
            new Announcement(
                Stop.Cause.LAST_WRITE, description, landings.focusOn(first.wave(), first.lane())));
  }
}
