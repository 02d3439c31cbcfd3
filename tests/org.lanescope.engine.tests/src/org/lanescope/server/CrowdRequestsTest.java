package org.lanescope.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lanescope.server.ServerRig.await;

import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.lanescope.core.AgentId;
import org.lanescope.core.Dim3;
import org.lanescope.core.DispatchId;
import org.lanescope.core.GridFilter;
import org.lanescope.core.MaskTimeline;
import org.lanescope.core.StepKind;
import org.lanescope.core.Stop;
import org.lanescope.core.WaveFilter;
import org.lanescope.core.WaveId;
import org.lanescope.core.WorkgroupMap.Run;
import org.lanescope.core.WorkgroupMap.State;
import org.lanescope.protocol.Arrangement;
import org.lanescope.protocol.CrowdRequests.MapQuery;
import org.lanescope.protocol.CrowdRequests.Mapped;
import org.lanescope.protocol.CrowdRequests.WorkgroupRef;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.Overview;
import org.lanescope.protocol.WavePage;
import org.lanescope.protocol.WaveQuery;
import org.lanescope.protocol.WaveRow;
import org.lanescope.testkit.Straggler;

/** What the IDE is told about many waves. */
class CrowdRequestsTest {
  private static final int WAVES = 40;
  private static final int STRAGGLER = 7;

  private static StoppedCrowd crowd(Node node) throws Exception {
    return new StoppedCrowd(node, WAVES, Straggler.arguments(WAVES, STRAGGLER));
  }

  @Test
  void aStepListsNoWavesAndStillTellsWhatAListingWould() throws Exception {
    Node node = new Node(1);
    try (StoppedCrowd crowd = crowd(node)) {
      crowd.arrange(
          Arrangement.PLAIN
              .withStacksMerged(true)
              .withFilter(new WaveFilter(null, GridFilter.parse("0-8"), null, "")));
      int listings = node.calls("waves");
      crowd.step(STRAGGLER, StepKind.OVER);
      crowd.step(2, StepKind.OVER);
      Overview kept = crowd.step(13, StepKind.RETURN);
      assertThat(node.calls("waves")).isEqualTo(listings);
      assertThat(kept.dispatches().getFirst().groups())
          .extracting(Overview.WaveGroup::count)
          .containsExactly(33, 1, 1, 1);
      crowd.forget();
      assertThat(await(crowd.engine().overview())).isEqualTo(kept);
      assertThat(node.calls("waves")).isGreaterThan(listings);
    }
  }

  @Test
  void theTimelineFollowsStepsWithoutAReplay() throws Exception {
    Node node = new Node(1);
    try (StoppedCrowd crowd = crowd(node)) {
      var straggler = new Engine.WaveRef(new WaveId(STRAGGLER));
      MaskTimeline before = await(crowd.engine().timeline(straggler));
      int replays = node.calls("follow");
      for (int step = 0; step < 4; step++) {
        crowd.step(STRAGGLER, StepKind.OVER);
      }
      MaskTimeline followed = await(crowd.engine().timeline(straggler));
      assertThat(node.calls("follow")).isPositive().isEqualTo(replays);
      await(crowd.engine().timeline(new Engine.WaveRef(new WaveId(1))));
      assertThat(await(crowd.engine().timeline(straggler)))
          .isEqualTo(followed)
          .isNotEqualTo(before);
    }
  }

  @Test
  void aCrowdIsReplayedForATimelineOnlyOnRequest() throws Exception {
    int many = 1100;
    Node node = new Node(1);
    try (var crowd = new StoppedCrowd(node, many, Straggler.arguments(many, STRAGGLER))) {
      var straggler = new Engine.WaveRef(new WaveId(STRAGGLER));
      assertThat(await(crowd.engine().timelineIfQuick(straggler))).isNull();
      assertThat(node.calls("follow")).isZero();

      await(crowd.engine().timeline(straggler));
      crowd.step(STRAGGLER, StepKind.OVER);
      assertThat(await(crowd.engine().timelineIfQuick(straggler)))
          .isEqualTo(await(crowd.engine().timeline(straggler)));
      assertThat(await(crowd.engine().timelineIfQuick(new Engine.WaveRef(new WaveId(1))))).isNull();
    }
  }

  @Test
  void aPinnedWaveIsListedWhateverTheFilterUntilItEnds() throws Exception {
    try (StoppedCrowd crowd = crowd(new Node(1))) {
      var filter = new WaveFilter(null, GridFilter.ANY, null, "index == 1000");
      Overview overview = crowd.arrange(new Arrangement(filter, List.of(new WaveId(3)), false));
      Overview.DispatchSummary dispatch = overview.dispatches().getFirst();
      assertThat(dispatch.waveCount()).isEqualTo(WAVES);
      assertThat(ids(dispatch.fewWaves())).containsExactly(16L);
      assertThat(ids(dispatch.pinned())).containsExactly(3L);
      assertThat(overview.remark()).startsWith("1 wave could not be tested");
      WavePage page =
          await(crowd.engine().waves(new WaveQuery("", WaveQuery.Order.ID, false, 0, 9, null)));
      assertThat(page.resident()).isEqualTo(WAVES);
      assertThat(ids(page.rows())).containsExactly(16L);

      while (crowd.stop().stop().cause() != Stop.Cause.WAVE_ENDED) {
        overview = crowd.step(3, StepKind.OVER);
      }
      assertThat(overview.arrangement().pinned()).isEmpty();
      assertThat(overview.dispatches().getFirst().waveCount()).isEqualTo(WAVES - 1);

      var malformed =
          Arrangement.PLAIN.withFilter(new WaveFilter(null, GridFilter.ANY, null, "1 +"));
      assertThatThrownBy(() -> crowd.arrange(malformed)).hasMessageContaining("1 +");
      var tooMany =
          Arrangement.PLAIN.withPinned(
              LongStream.rangeClosed(1, 33).mapToObj(WaveId::new).toList());
      assertThatThrownBy(() -> crowd.arrange(tooMany)).hasMessageContaining("At most 32");
      assertThat(await(crowd.engine().overview())).isEqualTo(overview);
    }
  }

  @Test
  void severalGpusAreGroupedTogetherAndFilteredApart() throws Exception {
    try (StoppedCrowd crowd = crowd(new Node(3))) {
      assertThat(crowd.command("info groups")).startsWith("120 resident waves, in 2 groups.");
      var second = new WaveFilter(new AgentId(2), GridFilter.ANY, WaveFilter.State.BREAKPOINT, "");
      assertThat(crowd.arrange(Arrangement.PLAIN.withFilter(second)).dispatches())
          .extracting(Overview.DispatchSummary::matching)
          .containsExactly(0, WAVES - 1, 0);
    }
  }

  @Test
  void theMapTellsEachWorkgroupsState() throws Exception {
    // Of a million workgroups two end at once, four fit, and the third of those faults.
    try (StoppedCrowd crowd = new StoppedCrowd(new Node(1), 16, "1000000 -1 2 4")) {
      Engine engine = crowd.engine();
      Mapped mapped = await(engine.workgroups(new MapQuery(new WaveId(13)))).getFirst();
      assertThat(mapped.home()).isEqualTo(new Dim3(3, 0, 0));
      assertThat(mapped.map().runs())
          .containsExactly(
              new Run(0, 2, State.DONE),
              new Run(2, 4, State.RESIDENT),
              new Run(4, 5, State.FAULTED),
              new Run(5, 6, State.RESIDENT),
              new Run(6, 1_000_000, State.WAITING));
      DispatchId dispatch = mapped.map().dispatch().id();
      assertThat(await(engine.findWorkgroup(new WorkgroupRef(dispatch, new Dim3(4, 0, 0)))).wave())
          .isEqualTo(new WaveId(17));
      assertThatThrownBy(
              () -> await(engine.findWorkgroup(new WorkgroupRef(dispatch, new Dim3(1, 0, 0)))))
          .hasMessageContaining("Workgroup (1,0,0) is not resident");
    }
  }

  private static List<Long> ids(List<WaveRow> rows) {
    return rows.stream().map(row -> row.wave().id().value()).toList();
  }
}
