package org.lanescope.protocol;

import java.util.List;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.jsonrpc.services.JsonSegment;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Breakpoint;
import org.lanescope.core.DispatchProgress;
import org.lanescope.core.Finding;
import org.lanescope.core.ProgramExit;
import org.lanescope.core.Scheduling;
import org.lanescope.core.Stop;
import org.lanescope.core.WaveId;

/** What an engine tells the IDE, in order, on the thread that reads the connection. */
@JsonSegment("lanescope")
public interface EngineEvents {
  @JsonNotification
  void running(Running running);

  @JsonNotification
  void stopped(Stopped stopped);

  /** Registers or memory were written, or in non-stop mode more waves have stopped. */
  @JsonNotification
  void edited();

  /** A breakpoint resolved, or fell pending again, because code was loaded or unloaded. */
  @JsonNotification
  void breakpointChanged(Breakpoint breakpoint);

  /** A console command has set, changed or deleted breakpoints. */
  @JsonNotification
  default void breakpointsEdited(BreakpointEdits edits) {}

  @JsonNotification
  void output(Output output);

  @JsonNotification
  void exited(ProgramExit exit);

  /** Comes now and then while a long log is read, before the answer to the request. */
  @JsonNotification
  default void progress(Progress progress) {}

  @JsonNotification
  default void schedulingChanged(Scheduling scheduling) {}

  /** Comes a few times a second while a simulated dispatch takes long. */
  @JsonNotification
  default void dispatchProgressed(DispatchProgress progress) {}

  /** That dispatch has ended, or is held. */
  @JsonNotification
  default void dispatchProgressEnded() {}

  /** A check found a bug, or its count has grown. A new one comes before the stop for it. */
  @JsonNotification
  default void found(Finding finding) {}

  /** Bytes for the GDB at the IDE's end of a tunnel. */
  @JsonNotification
  default void toGdb(HostRequests.GdbBytes bytes) {}

  /** The host waits for {@link HostRequests#gdbIsReady}, so that breakpoints can be sorted anew. */
  @JsonNotification
  default void hostLibraryLoaded() {}

  /** Breakpoints that are new or have other options now, and the ids of those that are gone. */
  record BreakpointEdits(List<Breakpoint> added, List<Breakpoint> changed, List<Integer> removed) {}

  /** How many bytes of the files have been read. */
  record Progress(long bytes, long total) {}

  /** The program runs; {@code stepping} is the one wave that does, or null if all do. */
  record Running(@Nullable WaveId stepping) {}

  /**
   * A stop, with what is needed to show it.
   *
   * @param focused null if the stop has no focus
   * @param heldAt when all waves last came to a stand, in milliseconds of the engine's clock, from
   *     which the time to show a stop is measured
   */
  record Stopped(Stop stop, @Nullable WaveDetail focused, Overview overview, long heldAt) {}

  /** Bytes for the Console. */
  record Output(Channel channel, byte[] bytes) {}

  /** Who wrote some output. */
  enum Channel {
    STDOUT,
    STDERR,
    /** The debugger's own whole lines, in UTF-8. */
    DEBUGGER
  }
}
