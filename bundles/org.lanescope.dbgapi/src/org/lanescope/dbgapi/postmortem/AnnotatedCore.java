package org.lanescope.dbgapi.postmortem;

import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.Agent;
import org.lanescope.core.Allocation;
import org.lanescope.core.AllocationTracking;
import org.lanescope.core.CallTracking;
import org.lanescope.core.FaultReporting;
import org.lanescope.core.GpuFault;
import org.lanescope.core.LoadedCodeObject;
import org.lanescope.core.MemoryBlock;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveLane;
import org.lanescope.core.WaveState;
import org.lanescope.corefile.Annotations;
import org.lanescope.corefile.CoreMemory;
import org.lanescope.dbgapi.ProcessView;
import org.lanescope.dbgapi.binding.AttachedProcess;
import org.lanescope.dbgapi.binding.Library;

/** A core of the simulator. The library reads its state; the annotations add what led to it. */
final class AnnotatedCore extends CoreTarget
    implements CallTracking, AllocationTracking, FaultReporting {
  private final Annotations annotations;
  private final Map<WaveId, Annotations.OfWave> byId;

  private AnnotatedCore(
      Library library,
      ProcessView view,
      CoreMemory memory,
      Annotations annotations,
      Map<WaveId, Annotations.OfWave> byId) {
    super(
        library, view, memory, wave -> complete(wave, Objects.requireNonNull(byId.get(wave.id()))));
    this.annotations = annotations;
    this.byId = byId;
  }

  /** The library meets the waves in the order of the annotations, so they keep their ids. */
  static AnnotatedCore of(
      Library library,
      AttachedProcess process,
      CoreMemory memory,
      List<LoadedCodeObject> codeObjects,
      Annotations annotations) {
    List<LoadedCodeObject> named =
        codeObjects.stream()
            .map(
                code ->
                    new LoadedCodeObject(
                        code.id(),
                        annotations.origins().getOrDefault(code.loadBias(), code.origin()),
                        code.image(),
                        code.loadBias()))
            .toList();
    Iterator<Annotations.OfWave> waves = annotations.waves().iterator();
    ProcessView view =
        new ProcessView(
            process,
            () -> named,
            () -> waves.next().id().value(),
            new AtomicLong(annotations.dispatch().value())::getAndIncrement);
    return new AnnotatedCore(
        library,
        view,
        memory,
        annotations,
        annotations.waves().stream()
            .collect(Collectors.toMap(Annotations.OfWave::id, wave -> wave)));
  }

  private static Wave complete(Wave wave, Annotations.OfWave known) {
    WaveState state = known.atBarrier() ? WaveState.AT_BARRIER : wave.state();
    return new Wave(
        wave.id(),
        wave.agent(),
        wave.size(),
        wave.position(),
        state,
        wave.reasons(),
        known.fault(),
        wave.pc(),
        wave.exec());
  }

  /** Each wave's own fault says it all. */
  @Override
  public List<GpuFault> faults() {
    return List.of();
  }

  @Override
  public boolean memoryFaultsAreExact() {
    return true;
  }

  @Override
  public List<Agent> agents() {
    return super.agents().stream()
        .map(
            agent ->
                new Agent(
                    agent.id(), annotations.agentName(), agent.architecture(), agent.ldsBanks()))
        .toList();
  }

  @Override
  public List<Long> returnAddresses(WaveId wave) {
    return Optional.ofNullable(byId.get(wave))
        .map(Annotations.OfWave::returnAddresses)
        .orElse(List.of());
  }

  @Override
  public List<Allocation> allocations() {
    return annotations.allocations();
  }

  /** The scratch ring rounds private memory up, and the simulator had nothing in the rest. */
  @Override
  public MemoryBlock readMemory(@Nullable WaveLane scope, Address start, int length) {
    MemoryBlock block = super.readMemory(scope, start, length);
    if (spaceOf(start) != AddressSpace.PRIVATE_LANE) {
      return block;
    }
    long size = annotations.privateBytes();
    int real =
        Math.clamp(size - Integer.toUnsignedLong((int) start.offset()), 0, block.bytes().length);
    return real == block.bytes().length
        ? block
        : new MemoryBlock(
            start, Arrays.copyOf(block.bytes(), real), "there is no memory at " + start.plus(real));
  }
}
