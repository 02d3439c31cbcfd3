package org.lanescope.debugger;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.CodeLocation;
import org.lanescope.core.Focus;
import org.lanescope.core.LaneMask;
import org.lanescope.core.Reading;
import org.lanescope.core.SourceLine;
import org.lanescope.core.Stop;
import org.lanescope.core.Wave;
import org.lanescope.core.WorkItem;
import org.lanescope.debugger.code.Place;

/** Words the stop of a wave at breakpoints or watchpoints, and chooses its focus. */
record HitReport(Inspector inspector, Wave wave, List<Hit> hits) {
  private static final int MAX_NAMED_WAVES = 8;

  /** The lanes to choose from: those that a condition or a filter picked come first. */
  static LaneMask lanesOf(List<Hit> hits) {
    boolean picked = hits.stream().anyMatch(Hit::namesLanes);
    long bits =
        hits.stream()
            .filter(hit -> !picked || hit.namesLanes())
            .mapToLong(hit -> hit.lanes().bits())
            .reduce(0, (some, more) -> some | more);
    return new LaneMask(bits, hits.getFirst().lanes().size());
  }

  /**
   * The stop at breakpoints.
   *
   * @param followed the lane that the user had in this wave, which is kept if it hit too
   * @param others the other waves that are known to match
   * @param awaited the work-item that the run was for
   */
  Announcement atBreakpoints(int followed, List<Stop.Match> others, @Nullable WorkItem awaited) {
    long pc = wave.pc().require("The pc");
    inspector
        .stacks()
        .hideFrames(
            wave,
            hits.stream()
                .mapToInt(hit -> hit.entry().resolution.hiddenFramesAt(pc))
                .min()
                .orElse(0));
    LaneMask lanes = lanesOf(hits);
    boolean named = hits.stream().anyMatch(Hit::namesLanes);
    boolean entering = hits.stream().allMatch(hit -> hit.entry().isAtKernelEntry());
    String matched = named ? ", matched in " + Phrases.of(lanes) + describe(others) : "";
    return new Announcement(
        entering ? Stop.Cause.KERNEL_ENTRY : Stop.Cause.BREAKPOINT,
        name(entering, awaited) + matched + failures(),
        new Focus(wave.id(), choose(lanes, followed), 0),
        ids(),
        named
            ? Stream.concat(Stream.of(new Stop.Match(wave.id(), lanes)), others.stream()).toList()
            : List.of(),
        List.of(),
        firstFailure());
  }

  private String name(boolean entering, @Nullable WorkItem awaited) {
    if (ids().isEmpty()) {
      return awaited == null
          ? "reached " + hits.getFirst().entry().site
          : "work-item " + awaited + " has started";
    }
    return entering
        ? "kernel entry"
        : ids().stream().map(String::valueOf).collect(Collectors.joining(", ", "breakpoint ", ""));
  }

  private static String describe(List<Stop.Match> others) {
    if (others.isEmpty()) {
      return "";
    }
    int unnamed = others.size() - MAX_NAMED_WAVES;
    return others.stream()
        .limit(MAX_NAMED_WAVES)
        .map(other -> "wave " + other.wave() + " (" + Phrases.of(other.lanes()) + ")")
        .collect(
            Collectors.joining(
                ", ", "; also in ", unnamed > 0 ? " and " + unnamed + " more waves" : ""));
  }

  private @Nullable String firstFailure() {
    return hits.stream().map(Hit::failure).filter(Objects::nonNull).findFirst().orElse(null);
  }

  private String failures() {
    return hits.stream()
        .filter(hit -> hit.failure() != null)
        .map(
            hit ->
                "; the condition of %d cannot be evaluated: %s"
                    .formatted(hit.entry().id, hit.failure()))
        .collect(Collectors.joining());
  }

  private List<Integer> ids() {
    return hits.stream()
        .map(hit -> hit.entry().id)
        .filter(id -> id != BreakpointEntry.DESTINATION)
        .toList();
  }

  private static int choose(LaneMask lanes, int followed) {
    return lanes.has(followed) ? followed : lanes.lanes().findFirst().orElse(0);
  }

  /** The stop after a watched access, which {@code rivals} other waves have made too. */
  Announcement afterAccess(int followed, long rivals) {
    List<Stop.Watched> watched = new ArrayList<>();
    List<String> phrases = new ArrayList<>();
    for (Hit hit : hits) {
      Watchpoints.Access access = Objects.requireNonNull(hit.access());
      WatchedMemory.Part part = access.part();
      SourceLine line = lineOf(access).orElse(null);
      watched.add(new Stop.Watched(access.id(), part.name(), part.before(), part.after(), line));
      phrases.add(describe(access, line, rivals));
    }
    LaneMask lanes = lanesOf(hits);
    boolean known =
        hits.stream()
            .allMatch(hit -> Objects.requireNonNull(hit.access()).lanes().known().isPresent());
    return new Announcement(
        Stop.Cause.WATCHPOINT,
        String.join("; ", phrases) + failures(),
        inspector.focusOn(wave).withLane(choose(lanes, followed)),
        ids(),
        known ? List.of(new Stop.Match(wave.id(), lanes)) : List.of(),
        watched,
        firstFailure());
  }

  private String describe(Watchpoints.Access access, @Nullable SourceLine line, long rivals) {
    WatchedMemory.Part part = access.part();
    String lanes =
        switch (access.lanes()) {
          case Reading.Known<LaneMask>(LaneMask mask) -> Phrases.of(mask);
          case Reading.Unavailable<LaneMask>(String reason) -> "lane unavailable (" + reason + ")";
        };
    String values =
        access.changed()
            ? "old value %s, new value %s".formatted(part.before(), part.after())
            : (access.lanes().known().isPresent() ? "it" : "it or a neighbour")
                + " was accessed; value "
                + part.after();
    return "watchpoint %d, %s, by wave %s, %s: %s"
            .formatted(access.id(), part.name(), wave.id(), lanes, values)
        + (rivals > 0 ? "; other waves that accessed it or a neighbour: " + rivals : "")
        + (line == null ? "" : "; accessed at " + line.fileName() + ":" + line.line());
  }

  /** The user's line, also where a function of HIP's, such as an atomic, made the access. */
  private Optional<SourceLine> lineOf(Watchpoints.Access access) {
    Long pc = access.pc();
    if (pc == null) {
      return Optional.empty();
    }
    Place place = inspector.code().placeAt(pc);
    return place.firstUserScope() < place.scopes().size()
        ? Optional.ofNullable(place.scopes().get(place.firstUserScope()).line())
        : inspector.stacks().locationOf(wave).map(CodeLocation::line);
  }
}
