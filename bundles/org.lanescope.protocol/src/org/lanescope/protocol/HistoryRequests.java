package org.lanescope.protocol;

import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.jsonrpc.services.JsonSegment;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Focus;
import org.lanescope.core.History;
import org.lanescope.core.MaskTimeline;
import org.lanescope.core.WaveLane;

/**
 * The part of {@link Engine} that goes back in time, which only the simulator can. A request that
 * travels is answered once it has begun; events tell that the program runs, and where it stops.
 * {@link Engine#suspend} ends the journey.
 */
@JsonSegment("lanescope")
public interface HistoryRequests {
  @JsonRequest
  CompletableFuture<History> history();

  /** Sets the memory budget. It may come before the launch. */
  @JsonRequest
  CompletableFuture<Void> limitHistory(HistoryLimit limit);

  /** Any kind but {@code FORWARD}; {@code RETURN} goes back to the call. */
  @JsonRequest
  CompletableFuture<Void> stepBack(Engine.StepRequest request);

  /** Runs back to a breakpoint, a watchpoint, a finding or the start of the history. */
  @JsonRequest
  CompletableFuture<Void> resumeBack();

  /** Stops before the instruction that last wrote a value, in the wave and the lane that did. */
  @JsonRequest
  CompletableFuture<Void> runBackToWrite(WrittenValue value);

  /** Stops before the instruction that turned an inactive lane off. */
  @JsonRequest
  CompletableFuture<Void> runBackToMasking(WaveLane lane);

  /** Needs all waves held. Nothing moves, and no event comes. */
  @JsonRequest
  CompletableFuture<MaskTimeline> timeline(Engine.WaveRef wave);

  /** The same, or null where it needs a replay of so many waves that a step would have to wait. */
  @JsonRequest
  CompletableFuture<@Nullable MaskTimeline> timelineIfQuick(Engine.WaveRef wave);

  /** Goes to a moment of the history, earlier or later, such as that of a timeline's span. */
  @JsonRequest
  CompletableFuture<Void> travel(Destination destination);

  /** The most bytes that the history may take; 0 turns recording off. */
  record HistoryLimit(long bytes) {}

  /**
   * A variable, a register such as {@code $v3} in the focused lane, or memory.
   *
   * @param bytes 0 for what the expression names; else it is an address, such as {@code local#0x40}
   */
  record WrittenValue(Focus focus, String expression, int bytes) {}

  /** A moment, and the lane to show there if its wave is resident. */
  record Destination(long moment, @Nullable WaveLane lane) {}
}
