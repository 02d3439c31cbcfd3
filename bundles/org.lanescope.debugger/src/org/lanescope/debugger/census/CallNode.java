package org.lanescope.debugger.census;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.CodeLocation;
import org.lanescope.core.Frame;

/**
 * A frame of the merged stack tree, with the waves that have it below the same callers.
 *
 * @param state that of the waves, if this is their innermost frame
 * @param first the wave with the lowest id
 * @param frame this frame's level in that wave's stack; one past the last for missing frames
 * @param callees largest first
 */
public record CallNode(
    String place,
    @Nullable String state,
    int count,
    Member first,
    int frame,
    List<CallNode> callees) {
  private record Branch(String place, @Nullable String state) {}

  /** The outermost frames of groups {@link Selection#byStack by stack}, largest first. */
  public static List<CallNode> merge(List<Group> groups) {
    return merge(groups, 0);
  }

  private static List<CallNode> merge(List<Group> groups, int depth) {
    Map<Branch, List<Group>> branches = new HashMap<>();
    for (Group group : groups) {
      List<String> places = group.key().places();
      if (depth < places.size()) {
        String state = depth == places.size() - 1 ? group.key().state() : null;
        branches
            .computeIfAbsent(new Branch(places.get(depth), state), _ -> new ArrayList<>())
            .add(group);
      }
    }
    List<CallNode> nodes = new ArrayList<>();
    branches.forEach((branch, sharing) -> nodes.add(node(branch, sharing, depth)));
    nodes.sort(
        Comparator.comparingInt(CallNode::count)
            .reversed()
            .thenComparing(node -> node.first.wave().id()));
    return nodes;
  }

  private static CallNode node(Branch branch, List<Group> sharing, int depth) {
    Group lowest =
        Collections.min(sharing, Comparator.comparing(group -> group.first().wave().id()));
    return new CallNode(
        branch.place(),
        branch.state(),
        sharing.stream().mapToInt(Group::count).sum(),
        lowest.first(),
        lowest.key().places().size() - 1 - depth,
        merge(sharing, depth + 1));
  }

  /** Empty for the node that stands for missing frames. */
  public Optional<CodeLocation> location() {
    return first.stack().frames().stream().skip(frame).findFirst().map(Frame::location);
  }
}
