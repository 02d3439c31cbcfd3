package org.lanescope.server.ide;

import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.History;
import org.lanescope.core.MaskTimeline;
import org.lanescope.core.WaveLane;
import org.lanescope.debugger.Debugger;
import org.lanescope.debugger.Past;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.HistoryRequests;
import org.lanescope.server.session.EngineLoop;

/** The part of {@link EngineService} that goes back in time. */
interface HistoryService extends HistoryRequests {
  Debugger debugger();

  @Override
  default CompletableFuture<History> history() {
    return CompletableFuture.completedFuture(debugger().past().history());
  }

  @Override
  default CompletableFuture<Void> limitHistory(HistoryLimit limit) {
    return EngineLoop.done(() -> debugger().recording().limit(limit.bytes()));
  }

  @Override
  default CompletableFuture<Void> stepBack(Engine.StepRequest request) {
    return EngineLoop.done(() -> debugger().past().stepBack(request.focus(), request.kind()));
  }

  @Override
  default CompletableFuture<Void> resumeBack() {
    return EngineLoop.done(debugger().past()::resumeBack);
  }

  @Override
  default CompletableFuture<Void> runBackToWrite(WrittenValue value) {
    return EngineLoop.done(
        () -> debugger().past().runBackToWrite(value.focus(), value.expression(), value.bytes()));
  }

  @Override
  default CompletableFuture<Void> runBackToMasking(WaveLane lane) {
    return EngineLoop.done(() -> debugger().past().runBackToMasking(lane));
  }

  @Override
  default CompletableFuture<MaskTimeline> timeline(Engine.WaveRef wave) {
    return CompletableFuture.completedFuture(debugger().past().timelineIfHarmless(wave.id()));
  }

  @Override
  default CompletableFuture<@Nullable MaskTimeline> timelineIfQuick(Engine.WaveRef wave) {
    Past past = debugger().past();
    return CompletableFuture.completedFuture(
        past.isTimelineSlow(wave.id()) ? null : past.timelineIfHarmless(wave.id()));
  }

  @Override
  default CompletableFuture<Void> travel(Destination destination) {
    return EngineLoop.done(
        () -> debugger().past().travel(destination.moment(), destination.lane()));
  }
}
