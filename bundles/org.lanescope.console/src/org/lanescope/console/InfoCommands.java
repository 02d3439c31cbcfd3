package org.lanescope.console;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.CodeLocation;
import org.lanescope.core.Dim3;
import org.lanescope.core.Dispatch;
import org.lanescope.core.LaneMask;
import org.lanescope.core.StopReason;
import org.lanescope.core.Target;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveFilter;
import org.lanescope.core.WavePosition;
import org.lanescope.debugger.census.Selection;

/** The commands that list what is on the GPU. */
final class InfoCommands {
  private final Session session;

  InfoCommands(Session session) {
    this.session = session;
  }

  List<Command> commands() {
    return List.of(
        Command.of("info agents", "List the GPUs.", this::agents),
        Command.of("info queues", "List the queues.", this::queues),
        Command.of(
            "info dispatches", "List the kernel launches that are under way.", this::dispatches),
        Command.of(
                "info waves " + FilterSyntax.USAGE,
                "List the resident waves, with their masks, states and places.",
                "info waves state barrier workgroup 3",
                argument -> waves(FilterSyntax.parse(argument)))
            .alias("info threads"),
        Command.of(
            "info lanes",
            "List the lanes of the focused wave, with their work-items.",
            this::lanes));
  }

  private Target target() {
    return session.inspector().target();
  }

  private Reply agents() {
    Table table = new Table().row("Id", "Architecture", "Name");
    return list(
        "agents",
        target().agents(),
        table,
        "No GPU is in use yet.",
        agent -> {
          table.row(agent.id(), agent.architecture(), agent.name());
          return new Fields()
              .with("id", agent.id().value())
              .with("architecture", agent.architecture().name())
              .with("name", agent.name());
        });
  }

  private Reply queues() {
    Table table = new Table().row("Id", "Agent");
    return list(
        "queues",
        target().queues(),
        table,
        "There is no queue.",
        queue -> {
          table.row(queue.id(), queue.agent());
          return new Fields().with("id", queue.id().value()).with("agent", queue.agent().value());
        });
  }

  private Reply dispatches() {
    Table table =
        new Table().row("Id", "Queue", "Workgroups", "Workgroup size", "LDS bytes", "Kernel");
    return list(
        "dispatches",
        target().dispatches(),
        table,
        "No kernel is running.",
        dispatch -> {
          String kernel = session.inspector().kernelOf(dispatch);
          boolean ldsKnown = dispatch.ldsBytes() != Dispatch.UNKNOWN_LDS;
          table.row(
              dispatch.id(),
              dispatch.queue(),
              dispatch.workgroups(),
              dispatch.workgroupSize(),
              ldsKnown ? dispatch.ldsBytes() : "unavailable",
              session.names().of(kernel));
          return new Fields()
              .with("id", dispatch.id().value())
              .with("queue", dispatch.queue().value())
              .with("kernel", kernel)
              .with("workgroups", Fields.triple(dispatch.workgroups()))
              .with("workgroupSize", Fields.triple(dispatch.workgroupSize()))
              .with("ldsBytes", ldsKnown ? dispatch.ldsBytes() : null);
        });
  }

  private Reply waves(WaveFilter filter) {
    Selection selection = session.inspector().census().select(filter);
    Table table = new Table().row("", "Id", "Workgroup/wave", "EXEC", "State", "Location");
    Reply listed =
        list(
            "waves",
            List.copyOf(selection.members()),
            table,
            filter.equals(WaveFilter.NONE) ? "No wave is resident." : "No wave passes the filter.",
            member -> {
              Wave wave = member.wave();
              Optional<WavePosition> position = wave.position().known();
              CodeLocation location = member.location();
              boolean focused =
                  session.focusIfAny().filter(focus -> focus.wave().equals(wave.id())).isPresent();
              table.row(
                  focused ? "*" : "",
                  wave.id(),
                  wave.position().describe(known -> known.workgroup() + "/" + known.waveInGroup()),
                  wave.exec().describe(LaneMask::toString),
                  wave.stateLabel(),
                  location == null
                      ? wave.pc().describe(Fields::hex)
                      : session.names().of(location));
              return new Fields()
                  .with("id", wave.id().value())
                  .with(
                      "workgroup",
                      position.map(known -> Fields.triple(known.workgroup())).orElse(null))
                  .with("waveInGroup", position.map(WavePosition::waveInGroup).orElse(null))
                  .with("state", wave.state().name())
                  .with("reasons", wave.reasons().stream().sorted().map(StopReason::name).toList())
                  .with("pc", wave.pc().known().map(Fields::hex).orElse(null))
                  .with(
                      "exec", wave.exec().known().map(exec -> Fields.hex(exec.bits())).orElse(null))
                  .withLocation(location);
            });
    return selection
        .remark()
        .map(remark -> new Reply(listed.text() + "\n" + remark, listed.fields()))
        .orElse(listed);
  }

  private Reply lanes() {
    Wave wave = session.wave();
    Table table = new Table().row("", "Lane", "State", "Work-item");
    return list(
        "lanes",
        IntStream.range(0, wave.size()).boxed().toList(),
        table,
        "",
        lane -> {
          Optional<Dim3> workItem = wave.workItem(lane);
          boolean launched =
              wave.position()
                  .known()
                  .map(at -> at.launchedLanes(wave.size()).has(lane))
                  .orElse(true);
          table.row(
              lane == session.focus().lane() ? "*" : "",
              lane,
              launched
                  ? wave.exec().describe(exec -> exec.has(lane) ? "active" : "inactive")
                  : "not launched",
              wave.position()
                  .describe(
                      _ -> workItem.map(Dim3::toString).orElse(launched ? "unavailable" : "")));
          return new Fields()
              .with("lane", lane)
              .with(
                  "active",
                  wave.exec().known().map(exec -> launched && exec.has(lane)).orElse(null))
              .with("workItem", workItem.map(Fields::triple).orElse(null));
        });
  }

  /** {@code describe} adds an item's row to the table, and returns its fields. */
  private static <T> Reply list(
      String name, List<T> items, Table table, String ifNone, Function<T, Fields> describe) {
    List<Map<String, @Nullable Object>> fields = new ArrayList<>();
    items.forEach(item -> fields.add(describe.apply(item).toMap()));
    return new Fields().with(name, fields).reply(items.isEmpty() ? ifNone : table.toString());
  }
}
