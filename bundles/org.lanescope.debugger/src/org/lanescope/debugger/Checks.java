package org.lanescope.debugger;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.CheckKind;
import org.lanescope.core.Checking;
import org.lanescope.core.CodeLocation;
import org.lanescope.core.ControlledTarget;
import org.lanescope.core.Detection;
import org.lanescope.core.Finding;
import org.lanescope.core.Focus;
import org.lanescope.core.SourceLine;
import org.lanescope.core.Stop;
import org.lanescope.core.Wave;
import org.lanescope.debugger.code.LoadedCode;
import org.lanescope.debugger.code.Place;

/**
 * Keeps the target's checks in step with the breakpoints that stand for them, and folds what it
 * detects into findings, by source line.
 */
public final class Checks {
  private final DebuggerListener listener;
  private final Map<Key, Folded> findings = new LinkedHashMap<>();
  private final List<Folded> byDetection = new ArrayList<>();
  private Set<CheckKind> kinds = Set.of();
  private @Nullable Run run;

  private record Run(Checking target, LoadedCode code) {}

  /** Either access of a race may come first, so its places are a set. */
  private record Key(CheckKind kind, Set<Object> places) {}

  private static final class Folded {
    final int firstDetection;
    Finding finding;

    Folded(int firstDetection, Finding finding) {
      this.firstDetection = firstDetection;
      this.finding = finding;
    }
  }

  Checks(DebuggerListener listener) {
    this.listener = listener;
  }

  /** Those of the present or the last run, oldest first. */
  public List<Finding> findings() {
    update();
    return findings.values().stream().map(folded -> folded.finding).toList();
  }

  void attach(ControlledTarget target, LoadedCode code) {
    findings.clear();
    byDetection.clear();
    kinds = Set.of();
    run = target instanceof Checking checking ? new Run(checking, code) : null;
  }

  void detach() {
    run = null;
  }

  boolean areAvailable() {
    return run != null;
  }

  void turnOn(Set<CheckKind> wanted) {
    if (run != null && !wanted.equals(kinds)) {
      kinds = wanted;
      run.target().check(wanted);
    }
  }

  /** Whether the wave has stopped for a detection, be that a new finding or not. */
  boolean holds(Wave wave) {
    return run != null && !run.target().detectionsAt(wave.id()).isEmpty();
  }

  /** The findings that the wave's next instruction, or its fault, is the first case of. */
  List<Finding> newAt(Wave wave) {
    if (run == null || !holds(wave)) {
      return List.of();
    }
    List<Detection> detections = run.target().detectionsAt(wave.id());
    update();
    return detections.stream()
        .map(detection -> detection.finding().id())
        .filter(id -> byDetection.get(id - 1).firstDetection == id)
        .map(id -> byDetection.get(id - 1).finding)
        .toList();
  }

  /** Catches up with the target, and tells what is new. */
  void update() {
    if (run == null) {
      return;
    }
    Map<Folded, Long> counts = new LinkedHashMap<>();
    for (Detection detection : run.target().detections()) {
      int index = detection.finding().id() - 1;
      if (index == byDetection.size()) {
        byDetection.add(fold(detection, run.code()));
      }
      counts.merge(byDetection.get(index), detection.finding().count(), Long::sum);
    }
    counts.forEach(
        (folded, count) -> {
          if (count != folded.finding.count()) {
            folded.finding = folded.finding.withCount(count);
            listener.foundAgain(folded.finding);
          }
        });
  }

  private Folded fold(Detection detection, LoadedCode code) {
    Finding raw = detection.finding();
    if (code.moduleAt(raw.act().location().address()).isEmpty()) {
      // A plain run reads its code objects only now.
      code.update().forEach(listener::notice);
    }
    Finding.Act act = locate(raw.act(), detection.callers(), code);
    Finding.Act rawEarlier = raw.earlier();
    Finding.Act earlier =
        rawEarlier == null ? null : locate(rawEarlier, detection.earlierCallers(), code);
    Set<Object> places = new HashSet<>(Set.of(placeOf(act)));
    if (raw.kind() == CheckKind.RACE && earlier != null) {
      places.add(placeOf(earlier));
    }
    Key key = new Key(raw.kind(), places);
    Folded folded = findings.get(key);
    if (folded == null) {
      int id = findings.size() + 1;
      folded =
          new Folded(
              raw.id(),
              new Finding(
                  id,
                  raw.kind(),
                  raw.summary(),
                  act,
                  earlier,
                  raw.cell(),
                  raw.bytes(),
                  raw.count()));
      findings.put(key, folded);
      listener.found(folded.finding);
    }
    return folded;
  }

  private static Object placeOf(Finding.Act act) {
    SourceLine line = act.location().line();
    return line == null ? act.location().address() : line;
  }

  private static Finding.Act locate(Finding.Act act, List<Long> callers, LoadedCode code) {
    long pc = act.location().address();
    // A return address may belong to the next line; the byte before it is in the call.
    CodeLocation location =
        Stream.concat(Stream.of(pc), callers.stream().map(caller -> caller - 1))
            .flatMap(position -> inUsersCode(position, pc, code).stream())
            .findFirst()
            .orElseGet(() -> code.locate(code.placeAt(pc).innermost(), pc, pc));
    return new Finding.Act(
        act.verb(), act.wave(), act.lane(), act.workgroup(), act.workItem(), location);
  }

  private static Optional<CodeLocation> inUsersCode(long position, long pc, LoadedCode code) {
    Place place = code.placeAt(position);
    return place.scopes().stream()
        .skip(place.firstUserScope())
        .limit(1)
        .map(scope -> code.locate(scope, position, pc))
        .filter(location -> location.line() != null)
        .findFirst();
  }

  /** The stop for findings. It shows the user's own frame of the lane that the first one names. */
  Announcement announce(Wave wave, List<Hit> hits, Inspector inspector) {
    Finding finding =
        newAt(wave).stream()
            .filter(found -> hits.getFirst().entry().checks(found.kind()))
            .findFirst()
            .orElseThrow();
    Wave culprit = inspector.wave(finding.act().wave());
    return new Announcement(
        Stop.Cause.FINDING,
        finding.headline(),
        new Focus(culprit.id(), finding.act().lane(), inspector.stacks().firstUserFrame(culprit)),
        hits.stream().map(hit -> hit.entry().id).toList(),
        List.of(),
        List.of(),
        null,
        finding);
  }
}
