package org.lanescope.ui.presentation;

import java.util.List;
import java.util.Set;
import org.lanescope.core.Agent;
import org.lanescope.core.AgentId;
import org.lanescope.core.Architecture;
import org.lanescope.core.CallStack;
import org.lanescope.core.CodeLocation;
import org.lanescope.core.Dim3;
import org.lanescope.core.Dispatch;
import org.lanescope.core.DispatchId;
import org.lanescope.core.LaneMask;
import org.lanescope.core.QueueId;
import org.lanescope.core.Reading;
import org.lanescope.core.SourceLine;
import org.lanescope.core.StopReason;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.core.WavePosition;
import org.lanescope.core.WaveState;
import org.lanescope.protocol.WaveDetail;
import org.lanescope.protocol.WaveRow;

/** Waves of 64 lanes in workgroups of 10 by 8: each odd id is full, the next has 16 work-items. */
public final class Waves {
  public static final long EVEN_LANES = 0x5555_5555_5555_5555L;

  private static final AgentId AGENT = new AgentId(1);
  private static final DispatchId DISPATCH = new DispatchId(1);
  private static final Dim3 WORKGROUP_SIZE = new Dim3(10, 8, 1);

  private Waves() {}

  /** Stopped at a breakpoint, with the even lanes active. */
  public static Wave wave(long id) {
    WavePosition position =
        new WavePosition(
            DISPATCH, new Dim3((int) (id - 1) / 2, 0, 0), WORKGROUP_SIZE, (int) (id - 1) % 2);
    LaneMask exec = new LaneMask(EVEN_LANES & position.launchedLanes(64).bits(), 64);
    return new Wave(
        new WaveId(id),
        AGENT,
        64,
        Reading.of(position),
        WaveState.STOPPED,
        Set.of(StopReason.BREAKPOINT),
        null,
        Reading.of(0x1000L),
        Reading.of(exec));
  }

  public static WaveRow row(long id) {
    return new WaveRow(wave(id), line(12));
  }

  public static CodeLocation line(int line) {
    return new CodeLocation(0x1000, "scale", new SourceLine("src/scale.hip", line));
  }

  public static WaveDetail detail(WaveId id, int ldsBytes) {
    return new WaveDetail(
        wave(id.value()),
        new CallStack(List.of(), null),
        new Agent(AGENT, "GPU", Architecture.GFX90A, 32),
        new Dispatch(
            DISPATCH,
            new QueueId(1),
            AGENT,
            0x1000,
            new Dim3(5000, 1, 1),
            WORKGROUP_SIZE,
            ldsBytes));
  }
}
