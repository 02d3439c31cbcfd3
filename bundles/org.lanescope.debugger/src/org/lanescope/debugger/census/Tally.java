package org.lanescope.debugger.census;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;

/** Sorts waves into groups, and lets single ones come and go. */
final class Tally {
  private final Function<Member, List<String>> places;
  private final Map<Group.Key, Group> groups = new HashMap<>();
  private final Map<WaveId, Group> homes = new HashMap<>();

  Tally(Function<Member, List<String>> places, Collection<Member> members) {
    this.places = places;
    members.forEach(this::add);
  }

  void add(Member member) {
    Wave wave = member.wave();
    Group group =
        groups.computeIfAbsent(
            new Group.Key(member.dispatch().orElse(null), places.apply(member), wave.stateLabel()),
            key -> new Group(key, new TreeMap<>()));
    group.members().put(wave.id(), member);
    homes.put(wave.id(), group);
  }

  void remove(WaveId wave) {
    Group group = homes.remove(wave);
    if (group != null) {
      group.members().remove(wave);
      if (group.members().isEmpty()) {
        groups.remove(group.key());
      }
    }
  }

  List<Group> groups() {
    return groups.values().stream().sorted(Group.ORDER).toList();
  }
}
