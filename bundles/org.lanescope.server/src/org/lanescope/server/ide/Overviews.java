package org.lanescope.server.ide;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.lanescope.core.Dispatch;
import org.lanescope.core.Target;
import org.lanescope.core.Wave;
import org.lanescope.debugger.Inspector;
import org.lanescope.debugger.census.CallNode;
import org.lanescope.debugger.census.Group;
import org.lanescope.debugger.census.Member;
import org.lanescope.debugger.census.Selection;
import org.lanescope.protocol.Arrangement;
import org.lanescope.protocol.Overview;
import org.lanescope.protocol.WaveRow;

/** Sums up the resident waves as the user has arranged them. */
final class Overviews {
  private final Inspector inspector;
  private final Arrangement arrangement;
  private final Selection all;
  private final Selection matching;
  private final List<Wave> pinned;

  Overviews(Inspector inspector, Arrangement arrangement) {
    this.inspector = inspector;
    this.all = inspector.census().all();
    this.matching = arrangement.filters() ? inspector.census().select(arrangement.filter()) : all;
    this.pinned =
        arrangement.pinned().stream().flatMap(id -> inspector.target().wave(id).stream()).toList();
    this.arrangement = arrangement.withPinned(pinned.stream().map(Wave::id).toList());
  }

  Overview overview() {
    Target target = inspector.target();
    return new Overview(
        target.agents(),
        target.dispatches().stream().map(this::summary).toList(),
        arrangement,
        matching.remark().orElse(null));
  }

  private Overview.DispatchSummary summary(Dispatch dispatch) {
    List<Group> groups = in(dispatch, matching.byPlace());
    int count = count(groups);
    List<Overview.Call> calls = new ArrayList<>();
    if (arrangement.mergesStacks()) {
      addCalls(calls, CallNode.merge(in(dispatch, matching.byStack())), 0);
    }
    return new Overview.DispatchSummary(
        dispatch,
        inspector.kernelOf(dispatch),
        inspector.launchSitesOf(dispatch),
        count(in(dispatch, all.byPlace())),
        count,
        count <= Overview.FEW_WAVES ? rowsOf(groups) : List.of(),
        pinned.stream()
            .filter(wave -> inspector.target().dispatchOf(wave).equals(Optional.of(dispatch.id())))
            .map(wave -> new WaveRow(wave, inspector.stacks().locationOf(wave).orElse(null)))
            .toList(),
        extremes(groups).stream().map(this::describe).toList(),
        calls);
  }

  private static List<Group> in(Dispatch dispatch, List<Group> groups) {
    return groups.stream().filter(group -> dispatch.id().equals(group.key().dispatch())).toList();
  }

  private static int count(List<Group> groups) {
    return groups.stream().mapToInt(Group::count).sum();
  }

  private static List<WaveRow> rowsOf(List<Group> groups) {
    return groups.stream()
        .flatMap(group -> group.members().stream())
        .map(Overviews::row)
        .sorted(Comparator.comparing(row -> row.wave().id()))
        .toList();
  }

  static WaveRow row(Member member) {
    return new WaveRow(member.wave(), member.location());
  }

  /** Of the waves that have no row of their own, one may have the focus: so two are named. */
  private Overview.WaveGroup describe(Group group) {
    return new Overview.WaveGroup(
        row(group.first()),
        group.count(),
        group.members().ids().stream()
            .filter(wave -> !arrangement.pinned().contains(wave))
            .limit(2)
            .toList());
  }

  private static void addCalls(List<Overview.Call> calls, List<CallNode> nodes, int depth) {
    for (CallNode node : extremes(nodes)) {
      if (calls.size() < Overview.MAX_CALLS) {
        calls.add(
            new Overview.Call(
                depth,
                node.place(),
                node.state(),
                node.count(),
                node.first().wave(),
                node.location().isPresent() ? node.frame() : 0));
        addCalls(calls, node.callees(), depth + 1);
      }
    }
  }

  /** The largest show where the program is, and the smallest what is odd. */
  private static <T> List<T> extremes(List<T> largestFirst) {
    int half = Overview.MAX_GROUPS / 2;
    int size = largestFirst.size();
    return size <= Overview.MAX_GROUPS
        ? largestFirst
        : Stream.concat(largestFirst.stream().limit(half), largestFirst.stream().skip(size - half))
            .toList();
  }
}
