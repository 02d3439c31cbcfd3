package org.lanescope.debugger.census;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.DispatchId;
import org.lanescope.core.WaveId;

/**
 * Waves that are at one place in one state.
 *
 * @param members never empty
 */
public record Group(Key key, NavigableMap<WaveId, Member> members) {
  /** Largest first, and then by their first waves. */
  static final Comparator<Group> ORDER =
      Comparator.comparingInt(Group::count)
          .reversed()
          .thenComparing(group -> group.members.firstKey());

  /**
   * What the waves share.
   *
   * @param dispatch null if it is unknown, or the group spans dispatches
   * @param places one place, or those of a whole stack with the outermost first
   */
  public record Key(@Nullable DispatchId dispatch, List<String> places, String state) {}

  public int count() {
    return members.size();
  }

  public Member first() {
    return members.firstEntry().getValue();
  }

  /** Joins the groups that differ in their dispatch alone, as those of several GPUs do. */
  public static List<Group> acrossDispatches(List<Group> groups) {
    Map<Key, Group> joined = new HashMap<>();
    for (Group group : groups) {
      joined
          .computeIfAbsent(
              new Key(null, group.key.places(), group.key.state()),
              key -> new Group(key, new TreeMap<>()))
          .members
          .putAll(group.members);
    }
    return joined.values().stream().sorted(ORDER).toList();
  }
}
