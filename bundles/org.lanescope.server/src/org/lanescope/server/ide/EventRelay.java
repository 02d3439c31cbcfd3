package org.lanescope.server.ide;

import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Breakpoint;
import org.lanescope.core.DispatchProgress;
import org.lanescope.core.Finding;
import org.lanescope.core.Focus;
import org.lanescope.core.ProgramExit;
import org.lanescope.core.Scheduling;
import org.lanescope.core.Stop;
import org.lanescope.core.WaveId;
import org.lanescope.debugger.DebuggerListener;
import org.lanescope.protocol.EngineEvents;
import org.lanescope.protocol.HostRequests;
import org.lanescope.protocol.Overview;
import org.lanescope.server.session.ChunkStream;

/** Passes the debugger's events, and the program's output, to the IDE. */
final class EventRelay implements DebuggerListener {
  private final Supplier<EngineEvents> connection;
  private final Supplier<WaveViews> views;
  private final Supplier<Overview> overview;
  private @Nullable EngineEvents events;
  private long heldAt;

  EventRelay(
      Supplier<EngineEvents> connection, Supplier<WaveViews> views, Supplier<Overview> overview) {
    this.connection = connection;
    this.views = views;
    this.overview = overview;
  }

  private synchronized EngineEvents events() {
    if (events == null) {
      events = connection.get();
    }
    return events;
  }

  OutputStream stream(EngineEvents.Channel channel) {
    return new ChunkStream(bytes -> events().output(new EngineEvents.Output(channel, bytes)));
  }

  void progress(long bytes, long total) {
    events().progress(new EngineEvents.Progress(bytes, total));
  }

  void toGdb(byte[] bytes) {
    events().toGdb(new HostRequests.GdbBytes(bytes));
  }

  void hostLibraryLoaded() {
    events().hostLibraryLoaded();
  }

  void edited() {
    events().edited();
  }

  /** Tells how the breakpoints differ, if they do. */
  void breakpointsEdited(List<Breakpoint> before, List<Breakpoint> after) {
    Map<Integer, Breakpoint> gone = new TreeMap<>();
    before.forEach(breakpoint -> gone.put(breakpoint.id(), breakpoint));
    List<Breakpoint> added = new ArrayList<>();
    List<Breakpoint> changed = new ArrayList<>();
    for (Breakpoint now : after) {
      Breakpoint old = gone.remove(now.id());
      if (old == null) {
        added.add(now);
      } else if (old.enabled() != now.enabled() || !old.options().equals(now.options())) {
        changed.add(now);
      }
    }
    if (!added.isEmpty() || !changed.isEmpty() || !gone.isEmpty()) {
      events()
          .breakpointsEdited(
              new EngineEvents.BreakpointEdits(added, changed, List.copyOf(gone.keySet())));
    }
  }

  @Override
  public void running(@Nullable WaveId stepping) {
    events().running(new EngineEvents.Running(stepping));
  }

  @Override
  public void held() {
    heldAt = System.currentTimeMillis();
  }

  @Override
  public void stopped(Stop stop) {
    WaveViews now = views.get();
    Focus focus = stop.focus();
    events()
        .stopped(
            new EngineEvents.Stopped(
                stop, focus == null ? null : now.detail(focus.wave()), overview.get(), heldAt));
  }

  @Override
  public void breakpointChanged(Breakpoint breakpoint) {
    events().breakpointChanged(breakpoint);
  }

  @Override
  public void found(Finding finding) {
    notice(finding.explanation());
    events().found(finding);
  }

  @Override
  public void foundAgain(Finding finding) {
    events().found(finding);
  }

  @Override
  public void wavesChanged() {
    edited();
  }

  @Override
  public void schedulingChanged(Scheduling scheduling) {
    events().schedulingChanged(scheduling);
  }

  @Override
  public void notice(String message) {
    events()
        .output(
            new EngineEvents.Output(
                EngineEvents.Channel.DEBUGGER, (message + "\n").getBytes(StandardCharsets.UTF_8)));
  }

  @Override
  public void progressed(DispatchProgress progress) {
    events().dispatchProgressed(progress);
  }

  @Override
  public void progressEnded() {
    events().dispatchProgressEnded();
  }

  @Override
  public void exited(ProgramExit exit) {
    events().exited(exit);
  }
}
