package org.lanescope.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lanescope.server.ServerRig.await;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.util.List;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.Architecture;
import org.lanescope.core.Focus;
import org.lanescope.core.LaneTable;
import org.lanescope.core.Reading;
import org.lanescope.core.Variable;
import org.lanescope.core.WaveId;
import org.lanescope.debugger.expression.Particles;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.EngineEvents;
import org.lanescope.protocol.ValueRequests.Assignment;
import org.lanescope.protocol.ValueRequests.ChildQuery;
import org.lanescope.protocol.ValueRequests.CommandLine;
import org.lanescope.protocol.ValueRequests.FrameQuery;
import org.lanescope.protocol.ValueRequests.LaneQuery;
import org.lanescope.protocol.ValueRequests.ValueQuery;
import org.lanescope.protocol.Wire;
import org.lanescope.testkit.Checkout;

/** Asks for values as the IDE's views do, in work-item 7 of the fixture of nested templates. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ValueRequestsTest {
  private static final Focus DEEPEST = new Focus(new WaveId(1), 7, 0);
  private static final Focus OUTER = DEEPEST.withFrame(3);

  private ServerRig rig;
  private Engine engine;

  /** An engine whose events go to the rig's queue. */
  static Engine connect(ServerRig rig) {
    EngineEvents events =
        (EngineEvents)
            Proxy.newProxyInstance(
                EngineEvents.class.getClassLoader(),
                new Class<?>[] {EngineEvents.class},
                (_, method, arguments) -> {
                  rig.add(arguments == null ? method.getName() : arguments[0]);
                  return null;
                });
    Launcher<Engine> connection = Wire.connect(events, rig.input(), rig.output(), rig.threads());
    connection.startListening();
    return connection.getRemoteProxy();
  }

  /** Connects to the rig's server, and runs the fixture to its deepest line. */
  static Engine stopped(ServerRig rig) throws InterruptedException {
    Engine engine = connect(rig);
    List<String> command = List.of(Particles.fixture().executable().toString());
    await(
        engine.launch(
            new Engine.LaunchRequest(
                command,
                Checkout.root().toString(),
                System.getenv(),
                Architecture.GFX90A,
                0,
                false)));
    await(
        engine.command(
            new CommandLine(null, "break " + Particles.SOURCE + ":" + Particles.line("deep"))));
    await(engine.resume());
    rig.next(EngineEvents.Stopped.class);
    return engine;
  }

  @BeforeAll
  void connect() throws IOException, InterruptedException {
    rig = new ServerRig();
    engine = stopped(rig);
  }

  @AfterAll
  void disconnect() throws Exception {
    rig.close();
  }

  private static ValueQuery outer(String expression) {
    return new ValueQuery(OUTER, expression, null);
  }

  private List<Variable> children(String expression, int first, int count) {
    return await(engine.children(new ChildQuery(outer(expression), first, count)));
  }

  private int assertLeadsBack(Variable variable, int depth) {
    Variable again = await(engine.inspect(outer(variable.expression())));
    assertThat(again.text()).as(variable.expression()).isEqualTo(variable.text());
    List<Variable> children = children(variable.expression(), 0, 100);
    assertThat(children).hasSize(variable.children());
    return 1
        + (depth == 0
            ? 0
            : children.stream().mapToInt(child -> assertLeadsBack(child, depth - 1)).sum());
  }

  @Test
  void everyNodeOfTheTreeHasAnExpressionThatLeadsBackToIt() {
    List<Variable> variables = await(engine.variables(new FrameQuery(OUTER, null)));
    assertThat(variables)
        .extracting(Variable::name)
        .startsWith("item", "samples", "row")
        .contains("body");
    assertThat(variables.stream().mapToInt(each -> assertLeadsBack(each, 3)).sum())
        .isGreaterThan(100);
    assertThat(children("body", 0, 3))
        .extracting(Variable::expression)
        .containsExactly("body.Named", "body.Weighted", "body.path");
  }

  @Test
  void childrenComeInPages() {
    assertThat(children("*samples@480", 478, 100))
        .extracting(each -> each.name() + each.text().require("It"))
        .containsExactly("[478]12", "[479]13");
  }

  @Test
  void aValueKnowsWhereItIs() {
    Variable row = await(engine.inspect(outer("row")));
    assertThat(row.pointsTo()).isEqualTo(new Address(AddressSpace.LOCAL, 7 * 8));
    assertThat(row.address().space()).isEqualTo(AddressSpace.PRIVATE_LANE);
    Engine.Evaluated grid = await(engine.evaluate(new Engine.Evaluation(OUTER, "grid")));
    Engine.MemoryRead read =
        new Engine.MemoryRead(OUTER.waveLane(), new Address(grid.space(), grid.bits()), 4);
    assertThat(await(engine.readMemory(read)).bytes()).containsExactly(1, 0, 2, 0);
  }

  @Test
  void onlyAnAssignmentWrites() throws InterruptedException {
    assertThatThrownBy(() -> await(engine.inspect(outer("big = 1"))))
        .hasMessageContaining("Nothing can be assigned");
    Variable big = await(engine.assign(new Assignment(new ValueQuery(OUTER, "big", 'x'), "255")));
    assertThat(big.text()).isEqualTo(Reading.of("0xff"));
    assertThat(rig.next(String.class)).isEqualTo("edited");
    assertThat(await(engine.inspect(outer("big + 1"))).editable()).isFalse();
  }

  @Test
  void aWorkgroupsLanesComeInOneAnswer() {
    LaneTable table =
        await(engine.acrossLanes(new LaneQuery(DEEPEST, List.of("distance", "oops"), true, null)));
    assertThat(table.rows()).hasSize(128).filteredOn(LaneTable.Row::active).hasSize(96);
    LaneTable.Column distance = table.columns().getFirst();
    assertThat(distance.cells().get(95)).isEqualTo(Reading.of("190"));
    assertThat(distance.cells().get(96))
        .isEqualTo(Reading.unavailable("the lane has no work-item"));
    assertThat(distance.summary()).isEqualTo(new LaneTable.Summary(96, 0, 96, 0, 95, List.of()));
    assertThat(table.columns().getLast().error()).contains("no variable \"oops\"");
  }

  @Test
  void theConsoleFollowsAndMovesTheFocus() {
    assertThat(await(engine.command(new CommandLine(OUTER, "print cell"))).text()).isEqualTo("-7");
    assertThat(await(engine.command(new CommandLine(OUTER, "lane 9"))).focus())
        .isEqualTo(OUTER.withLane(9));
    assertThat(await(engine.complete(new CommandLine(OUTER, "print place."))).candidates())
        .containsExactly("w", "x", "y", "z");
  }
}
