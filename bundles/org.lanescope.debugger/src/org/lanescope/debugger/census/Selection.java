package org.lanescope.debugger.census;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveFilter;
import org.lanescope.core.WaveId;
import org.lanescope.core.Wording;
import org.lanescope.debugger.Inspector;
import org.lanescope.debugger.expression.Condition;

/** The resident waves that pass a filter. It is good until the program moves. */
public final class Selection {
  private final Inspector inspector;
  private final WaveFilter filter;
  private final @Nullable Condition condition;
  private final Members members = new Members();
  private final List<Tally> tallies = new ArrayList<>();
  private @Nullable Tally byPlace;
  private @Nullable Tally byStack;
  private int untested;
  private @Nullable String firstFailure;

  Selection(Inspector inspector, WaveFilter filter, Collection<Member> candidates) {
    this.inspector = inspector;
    this.filter = filter;
    this.condition = filter.condition().isEmpty() ? null : Condition.parse(filter.condition());
    candidates.forEach(this::offer);
  }

  public WaveFilter filter() {
    return filter;
  }

  public Members members() {
    return members;
  }

  /** By dispatch, place in the user's code and state; largest first. */
  public List<Group> byPlace() {
    if (byPlace == null) {
      byPlace = Tally.byPlace(members);
      tallies.add(byPlace);
    }
    return byPlace.groups();
  }

  /** By dispatch, whole stack and state; largest first. */
  public List<Group> byStack() {
    if (byStack == null) {
      byStack = Tally.byStack(members);
      tallies.add(byStack);
    }
    return byStack.groups();
  }

  /** A sentence on the waves that are left out because the condition has no value in them. */
  public Optional<String> remark() {
    return Optional.ofNullable(firstFailure)
        .map(
            failure ->
                "%s could not be tested: %s".formatted(Wording.count(untested, "wave"), failure));
  }

  void offer(Member member) {
    if (filter.admits(member.wave()) && meetsCondition(member.wave())) {
      members.insert(member);
      tallies.forEach(tally -> tally.add(member));
    }
  }

  void remove(WaveId wave) {
    members.take(wave).ifPresent(member -> tallies.forEach(tally -> tally.remove(member)));
  }

  private boolean meetsCondition(Wave wave) {
    if (condition == null) {
      return true;
    }
    try {
      int frame = inspector.stacks().firstUserFrame(wave);
      return !condition.matching(inspector, wave, frame, wave.exec().require("EXEC")).isEmpty();
    } catch (LanescopeException failure) {
      if (untested++ == 0) {
        firstFailure = failure.getMessage().lines().findFirst().orElse("");
      }
      return false;
    }
  }
}
