package org.lanescope.debugger.census;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.DispatchId;
import org.lanescope.core.StopReason;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveState;

/** Sorts waves into groups, and lets single ones come and go. */
final class Tally {
  private final Function<Member, Object> whereabouts;
  private final Function<Member, List<String>> places;
  private final Map<Group.Key, Group> groups = new HashMap<>();

  /** A key is made of text, which is written once for all waves that are alike. */
  private final Map<Likeness, Group.Key> keys = new HashMap<>();

  private record Likeness(
      @Nullable DispatchId dispatch,
      Object whereabouts,
      WaveState state,
      Set<StopReason> reasons) {}

  private Tally(
      Function<Member, Object> whereabouts,
      Function<Member, List<String>> places,
      Collection<Member> members) {
    this.whereabouts = whereabouts;
    this.places = places;
    members.forEach(this::add);
  }

  static Tally byPlace(Collection<Member> members) {
    return new Tally(
        member -> Objects.requireNonNullElse(member.location(), member.wave().pc()),
        member -> List.of(member.place()),
        members);
  }

  static Tally byStack(Collection<Member> members) {
    return new Tally(Member::stack, Member::calls, members);
  }

  void add(Member member) {
    groupOf(member).members().insert(member);
  }

  void remove(Member member) {
    Group group = groupOf(member);
    group.members().take(member.wave().id());
    if (group.members().isEmpty()) {
      groups.remove(group.key());
    }
  }

  private Group groupOf(Member member) {
    Wave wave = member.wave();
    Group.Key key =
        keys.computeIfAbsent(
            new Likeness(
                member.dispatch().orElse(null),
                whereabouts.apply(member),
                wave.state(),
                wave.reasons()),
            alike -> new Group.Key(alike.dispatch(), places.apply(member), wave.stateLabel()));
    return groups.computeIfAbsent(key, Group::new);
  }

  List<Group> groups() {
    return groups.values().stream().sorted(Group.ORDER).toList();
  }
}
