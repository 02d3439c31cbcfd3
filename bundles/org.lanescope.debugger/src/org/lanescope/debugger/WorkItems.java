package org.lanescope.debugger;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.lanescope.core.CodeLocation;
import org.lanescope.core.Dim3;
import org.lanescope.core.Dispatch;
import org.lanescope.core.LaneMask;
import org.lanescope.core.LineOccupancy;
import org.lanescope.core.Register;
import org.lanescope.core.SourceLine;
import org.lanescope.core.StartTracking;
import org.lanescope.core.Wave;
import org.lanescope.core.WavePosition;
import org.lanescope.core.Whereabouts;
import org.lanescope.core.WorkItem;
import org.lanescope.debugger.census.Member;

/** Finds work-items by their coordinates, and counts those at a line. */
public record WorkItems(Inspector inspector) {
  /**
   * Looks in every dispatch that is under way, and tells of the one where it has come least far.
   */
  public Whereabouts find(WorkItem item) {
    List<Dispatch> dispatches = inspector.target().dispatches();
    if (dispatches.isEmpty()) {
      return absent(Whereabouts.Status.OUTSIDE, item, "is not resident: no kernel is running");
    }
    return dispatches.stream()
        .map(dispatch -> find(item, dispatch))
        .min(Comparator.comparing(Whereabouts::status))
        .orElseThrow();
  }

  private Whereabouts find(WorkItem item, Dispatch dispatch) {
    Dim3 size = dispatch.workgroupSize();
    if (!size.isKnown() || !dispatch.workgroups().isKnown()) {
      return absent(
          Whereabouts.Status.OUTSIDE, item, "cannot be found: the size of the grid is unavailable");
    }
    Dim3 group = item.workgroupOf(size);
    if (!dispatch.workgroups().contains(group) || !size.contains(item.positionIn(size))) {
      return absent(
          Whereabouts.Status.OUTSIDE,
          item,
          "is not in %s, which has %s workgroups of %s work-items"
              .formatted(inspector.kernelOf(dispatch), dispatch.workgroups(), size));
    }
    List<Wave> waves =
        inspector.target().waves().stream().filter(wave -> isIn(wave, dispatch, group)).toList();
    for (Wave wave : waves) {
      OptionalInt lane = laneAt(item.positionIn(size), wave);
      if (lane.isPresent()) {
        return new Whereabouts(
            Whereabouts.Status.RESIDENT,
            inspector.focusOn(wave).withLane(lane.getAsInt()),
            "Work-item %s is lane %d of wave %s.".formatted(item, lane.getAsInt(), wave.id()));
      }
    }
    return notResident(item, dispatch, !waves.isEmpty());
  }

  private Whereabouts notResident(WorkItem item, Dispatch dispatch, boolean groupIsResident) {
    boolean started = groupIsResident;
    if (inspector.target() instanceof StartTracking tracking) {
      long index = dispatch.workgroups().indexOf(item.workgroupOf(dispatch.workgroupSize()));
      started = index < tracking.startedWorkgroups(dispatch.id());
    } else if (!groupIsResident) {
      return absent(
          Whereabouts.Status.NOT_RESIDENT,
          item,
          "is not resident: it has not yet started, or has finished; a GPU does not tell which");
    }
    return started
        ? absent(Whereabouts.Status.FINISHED, item, "is not resident: it has finished")
        : absent(Whereabouts.Status.NOT_STARTED, item, "is not resident: it has not yet started");
  }

  private static Whereabouts absent(Whereabouts.Status status, WorkItem item, String predicate) {
    return new Whereabouts(status, null, "Work-item " + item + " " + predicate + ".");
  }

  /** The lane in which a wave runs the work-item, if it does. */
  OptionalInt laneOf(WorkItem item, Wave wave) {
    for (Dispatch dispatch : inspector.target().dispatches()) {
      Dim3 size = dispatch.workgroupSize();
      if (size.isKnown() && isIn(wave, dispatch, item.workgroupOf(size))) {
        return laneAt(item.positionIn(size), wave);
      }
    }
    return OptionalInt.empty();
  }

  private static boolean isIn(Wave wave, Dispatch dispatch, Dim3 group) {
    WavePosition at = wave.position().known().orElse(null);
    return at != null && at.dispatch().equals(dispatch.id()) && at.workgroup().equals(group);
  }

  private static OptionalInt laneAt(Dim3 position, Wave wave) {
    return IntStream.range(0, wave.size())
        .filter(lane -> wave.workItem(lane).equals(Optional.of(position)))
        .findFirst();
  }

  /** Empty if the wave is at no line, or its mask is unavailable. */
  public Optional<LineOccupancy> atLineOf(Wave wave) {
    Optional<SourceLine> line = lineOf(wave);
    if (line.isEmpty() || wave.exec().known().isEmpty()) {
      return Optional.empty();
    }
    List<Wave> here =
        inspector.census().all().members().stream()
            .filter(
                other ->
                    other.location() instanceof CodeLocation at && line.get().equals(at.line()))
            .map(Member::wave)
            .filter(other -> other.exec().known().isPresent())
            .toList();
    return Optional.of(
        new LineOccupancy(
            line.get(),
            programsMask(wave),
            here.size(),
            here.stream().mapToInt(other -> programsMask(other).count()).sum()));
  }

  /** During a spill, EXEC has all lanes on and is not the program's. */
  private LaneMask programsMask(Wave wave) {
    return inspector.code().savedExecAt(wave.pc().require("The pc")).isEmpty()
        ? Arrivals.activeLanes(wave)
        : inspector
            .maskHistory()
            .present(wave, Register.EXEC)
            .known()
            .orElse(Arrivals.activeLanes(wave));
  }

  private Optional<SourceLine> lineOf(Wave wave) {
    return inspector.stacks().locationOf(wave).map(CodeLocation::line);
  }
}
