package org.lanescope.console;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.CodeLocation;
import org.lanescope.core.Focus;
import org.lanescope.core.StopReason;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveFilter;
import org.lanescope.core.WaveId;
import org.lanescope.core.Wording;
import org.lanescope.debugger.census.CallNode;
import org.lanescope.debugger.census.Census;
import org.lanescope.debugger.census.Group;
import org.lanescope.debugger.census.Selection;

/** The command that sums up many waves. */
record GroupCommands(Session session) {
  List<Command> commands() {
    return List.of(
        Command.of(
            "info groups " + FilterSyntax.USAGE,
            "Count the resident waves by place and state, and merge their stacks into a tree.",
            "info groups workgroup 0-15 if sum < 0",
            argument -> groups(FilterSyntax.parse(argument))));
  }

  private Reply groups(WaveFilter filter) {
    Census census = session.inspector().census();
    int resident = census.all().members().size();
    Selection selection = census.select(filter);
    List<Group> groups = Group.acrossDispatches(selection.byPlace());
    List<CallNode> stacks = CallNode.merge(selection.byStack());
    List<String> parts = new ArrayList<>();
    parts.add(headline(selection, resident, groups.size()));
    if (!groups.isEmpty()) {
      parts.add(table(groups));
    }
    if (stacks.stream().anyMatch(node -> !node.callees().isEmpty())) {
      Table tree = new Table().row("Waves", "Stack, outermost first");
      addRows(tree, stacks, 0);
      parts.add("\n" + tree);
    }
    return new Fields()
        .with("waveCount", resident)
        .with("matching", selection.members().size())
        .with("remark", selection.remark().orElse(null))
        .with("groups", groups.stream().map(GroupCommands::fields).toList())
        .with("stacks", stacks.stream().map(GroupCommands::fields).toList())
        .reply(String.join("\n", parts));
  }

  private static String headline(Selection selection, int resident, int groups) {
    if (resident == 0) {
      return "No wave is resident.";
    }
    return (selection.filter().equals(WaveFilter.NONE) ? "" : selection.members().size() + " of ")
        + Wording.count(resident, "resident wave")
        + ", in "
        + Wording.count(groups, "group")
        + "."
        + selection.remark().map(remark -> " " + remark).orElse("");
  }

  private String table(List<Group> groups) {
    Table table = new Table().row("", "Waves", "State", "Location", "Ids");
    for (Group group : groups) {
      CodeLocation location = group.first().location();
      boolean focused =
          session.focusIfAny().map(Focus::wave).flatMap(group.members()::find).isPresent();
      table.row(
          focused ? "*" : "",
          group.count(),
          group.key().state(),
          location == null ? group.key().places().getFirst() : session.names().of(location),
          Wording.ranges(group.members().ids().stream().map(WaveId::value).toList()));
    }
    return table.toString();
  }

  private void addRows(Table tree, List<CallNode> nodes, int depth) {
    for (CallNode node : nodes) {
      tree.row(
          node.count(),
          "  ".repeat(depth)
              + node.location().map(session.names()::of).orElse(node.place())
              + (node.state() == null ? "" : " (" + node.state() + ")"));
      addRows(tree, node.callees(), depth + 1);
    }
  }

  private static Map<String, @Nullable Object> fields(Group group) {
    Wave first = group.first().wave();
    return new Fields()
        .with("count", group.count())
        .withLocation(group.first().location())
        .with("state", first.state().name())
        .with("reasons", first.reasons().stream().sorted().map(StopReason::name).toList())
        .with(
            "gpus",
            group.members().stream()
                .map(member -> member.wave().agent().value())
                .distinct()
                .sorted()
                .toList())
        .with("waves", group.members().ids().stream().map(WaveId::value).toList())
        .toMap();
  }

  private static Map<String, @Nullable Object> fields(CallNode node) {
    return new Fields()
        .with("count", node.count())
        .withLocation(node.location().orElse(null))
        .with("wave", node.first().wave().id().value())
        .with("callees", node.callees().stream().map(GroupCommands::fields).toList())
        .toMap();
  }
}
