package org.lanescope.debugger.census;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.DispatchId;

/**
 * Waves that are at one place in one state.
 *
 * @param members never empty
 */
public record Group(Key key, Members members) {
  /** Largest first, and then by their first waves. */
  static final Comparator<Group> ORDER =
      Comparator.comparingInt(Group::count)
          .reversed()
          .thenComparing(group -> group.first().wave().id());

  /**
   * What the waves share.
   *
   * @param dispatch null if it is unknown, or the group spans dispatches
   * @param places one place, or those of a whole stack with the outermost first
   */
  public record Key(@Nullable DispatchId dispatch, List<String> places, String state) {}

  Group(Key key) {
    this(key, new Members());
  }

  public int count() {
    return members.size();
  }

  public Member first() {
    return members.getFirst();
  }

  /** Joins the groups that differ in their dispatch alone, as those of several GPUs do. */
  public static List<Group> acrossDispatches(List<Group> groups) {
    return groups.stream()
        .collect(
            Collectors.groupingBy(group -> new Key(null, group.key.places(), group.key.state())))
        .entrySet()
        .stream()
        .map(alike -> join(alike.getKey(), alike.getValue()))
        .sorted(ORDER)
        .toList();
  }

  private static Group join(Key key, List<Group> groups) {
    Group joined = new Group(key);
    groups.stream()
        .flatMap(group -> group.members.stream())
        .sorted(Comparator.comparing(member -> member.wave().id()))
        .forEach(joined.members::insert);
    return joined;
  }
}
