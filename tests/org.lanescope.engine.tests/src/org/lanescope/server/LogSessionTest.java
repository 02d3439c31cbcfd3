package org.lanescope.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.lanescope.server.ServerRig.await;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lanescope.contract.Dwords;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.LaneMask;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveLane;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.EngineEvents;
import org.lanescope.protocol.Masks;
import org.lanescope.protocol.Overview;
import org.lanescope.protocol.WaveRegisters;
import org.lanescope.report.read.MadeWave;

/** A log through the IDE's requests. */
class LogSessionTest {
  @TempDir Path folder;

  @Test
  void theViewsGetWhatALogHolds() throws Exception {
    MadeWave whole = MadeWave.of(4, 32, 2, 64, new Random(1));
    MadeWave cut = MadeWave.of(5, 32, 2, 64, new Random(2));
    Path log =
        Files.writeString(
            folder.resolve("log"),
            whole.text() + cut.text().substring(0, cut.text().indexOf("[4] ")));
    try (ServerRig rig = new ServerRig()) {
      Engine engine = CoreSessionTest.connect(rig);
      Engine.ReadOnlySession session =
          await(engine.openLog(new Engine.LogRequest(List.of(log.toString()), null, List.of())));
      assertThat(session.remarks()).singleElement().asString().contains("cut");
      assertThat(rig.next(EngineEvents.Progress.class).total()).isEqualTo(Files.size(log));

      EngineEvents.Stopped stopped = rig.next(EngineEvents.Stopped.class);
      assertThat(stopped.overview().dispatches())
          .extracting(Overview.DispatchSummary::kernel, Overview.DispatchSummary::waveCount)
          .containsExactly(tuple("fill(int*)", 2));
      assertThat(stopped.focused().dispatch().ldsBytes()).isEqualTo(256);
      assertThat(stopped.focused().dispatch().workgroupSize().isKnown()).isFalse();

      WaveId first = new WaveId(4);
      Masks masks = await(engine.masks(new Engine.MaskQuery(first, Register.EXEC)));
      assertThat(masks.workgroup())
          .extracting(each -> each.mask().known())
          .containsExactly(Optional.of(new LaneMask(whole.exec(), 32)), Optional.empty());
      Engine.MemoryRead lds =
          new Engine.MemoryRead(new WaveLane(first, 0), new Address(AddressSpace.LOCAL, 0), 256);
      assertThat(Dwords.of(await(engine.readMemory(lds)))).isEqualTo(whole.lds());

      WaveRegisters.Vector v0 =
          await(engine.registers(new Engine.WaveRef(new WaveId(5)))).vectors().getFirst();
      assertThat(v0.lane(3)).isEqualTo(Reading.of(Integer.toUnsignedLong(cut.vgprs()[0][3])));
      assertThat(v0.lane(4).known()).isEmpty();
    }
  }
}
