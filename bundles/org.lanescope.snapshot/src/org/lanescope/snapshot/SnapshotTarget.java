package org.lanescope.snapshot;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.CodeObject;
import org.lanescope.codeobject.elf.Segment;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.Agent;
import org.lanescope.core.AgentId;
import org.lanescope.core.CallTracking;
import org.lanescope.core.Dispatch;
import org.lanescope.core.DispatchId;
import org.lanescope.core.Fault;
import org.lanescope.core.FaultReporting;
import org.lanescope.core.GpuFault;
import org.lanescope.core.LaneMask;
import org.lanescope.core.LoadedCodeObject;
import org.lanescope.core.MemoryBlock;
import org.lanescope.core.Queue;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;
import org.lanescope.core.Target;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveLane;
import org.lanescope.core.WavePosition;
import org.lanescope.core.WaveState;
import org.lanescope.snapshot.model.SavedProcess;
import org.lanescope.snapshot.model.SavedWave;
import org.lanescope.snapshot.model.SavedWorkgroup;

/** One process of a snapshot. Of memory it has the LDS, the code and what variables are in. */
class SnapshotTarget implements Target, FaultReporting {
  private static final String NOT_SAVED =
      "a snapshot does not hold the program's buffers; a core holds all memory";
  private static final String NO_PRIVATE_MEMORY =
      "the snapshot does not hold that private memory; a core holds all memory";

  private final List<Agent> agents;
  private final List<Queue> queues;
  private final List<Dispatch> dispatches;
  private final List<GpuFault> faults;
  private final boolean exact;
  private final List<LoadedCodeObject> codeObjects;
  private final NavigableMap<Long, MemorySegment> code = new TreeMap<>();
  private final Map<WaveLane, MemorySegment> privateMemory;
  private final Map<WaveId, Entry> entries = new TreeMap<>();

  /** All that was saved of a wave. */
  record Entry(
      Wave wave,
      RegisterFile registers,
      byte[] lds,
      String pastLds,
      List<Long> returnAddresses,
      @Nullable String kernel,
      @Nullable Long dispatch) {}

  private static final class WithCalls extends SnapshotTarget implements CallTracking {
    WithCalls(SavedProcess saved, List<byte[]> blobs, SavedMemory memory) {
      super(saved, blobs, memory);
    }

    @Override
    public List<Long> returnAddresses(WaveId wave) {
      return entry(wave).known().map(Entry::returnAddresses).orElse(List.of());
    }
  }

  /** Converts everything at once, so that damage shows on opening and never later. */
  SnapshotTarget(SavedProcess saved, List<byte[]> blobs, SavedMemory memory) {
    privateMemory = memory.lanes();
    code.putAll(memory.data());
    agents = saved.getAgents().stream().map(Values::load).toList();
    queues = saved.getQueues().stream().map(Values::load).toList();
    dispatches = saved.getDispatches().stream().map(Values::load).toList();
    faults = saved.getFaults().stream().map(Values::load).toList();
    exact = saved.isMemoryFaultsAreExact();
    codeObjects =
        saved.getCodeObjects().stream()
            .map(
                each ->
                    new LoadedCodeObject(
                        each.getId(),
                        Objects.requireNonNull(each.getOrigin()),
                        MemorySegment.ofArray(blobs.get(each.getBlob())),
                        each.getLoadBias()))
            .toList();
    for (LoadedCodeObject loaded : codeObjects) {
      CodeObject.read(loaded.origin(), loaded.image()).segments().stream()
          .filter(Segment::isExecutable)
          .forEach(segment -> code.put(loaded.loadBias() + segment.address(), segment.bytes()));
    }
    for (SavedWorkgroup group : saved.getWorkgroups()) {
      for (SavedWave wave : group.getWaves()) {
        entries.put(
            new WaveId(wave.getId()),
            new Entry(
                load(wave, group),
                new RegisterFile(wave, blobs),
                blobs.get(group.getLds().getBlob()),
                Objects.requireNonNullElse(group.getLds().getShortfall(), "it is past the LDS"),
                List.copyOf(wave.getReturnAddresses()),
                wave.getKernel(),
                wave.getDispatch()));
      }
    }
  }

  /** A target that can do what the saved one could, except run. */
  static SnapshotTarget of(SavedProcess saved, List<byte[]> blobs, SavedMemory memory) {
    if (saved.getLog() != null) {
      return new SnapshotOfLog(saved, blobs);
    }
    return saved.isTracksCalls()
        ? new WithCalls(saved, blobs, memory)
        : new SnapshotTarget(saved, blobs, memory);
  }

  private static Wave load(SavedWave saved, SavedWorkgroup group) {
    int size = saved.getSize();
    if (size != Integer.SIZE && size != Long.SIZE) {
      throw new IllegalArgumentException("a wave of " + size + " lanes");
    }
    Reading<WavePosition> position =
        group.getUnavailable() != null
            ? Reading.unavailable(group.getUnavailable())
            : Reading.of(
                new WavePosition(
                    new DispatchId(group.getDispatch()),
                    Values.load(group.getPosition()),
                    Values.load(group.getSize()),
                    saved.getWaveInGroup()));
    Fault fault =
        saved.getFault() == null
            ? null
            : new Fault(
                saved.getFault(),
                new LaneMask(saved.getFaultLanes(), size),
                saved.getFaultAddress());
    return new Wave(
        new WaveId(saved.getId()),
        new AgentId(saved.getAgent()),
        size,
        position,
        WaveState.valueOf(saved.getState()),
        Values.reasons(saved.getReasons()),
        fault,
        Values.load(saved.getPc()),
        Values.load(saved.getExec()).map(bits -> new LaneMask(bits, size)));
  }

  final Reading<Entry> entry(WaveId id) {
    Entry entry = entries.get(id);
    return entry == null
        ? Reading.unavailable("the snapshot has no wave " + id)
        : Reading.of(entry);
  }

  @Override
  public List<Agent> agents() {
    return agents;
  }

  @Override
  public List<Queue> queues() {
    return queues;
  }

  @Override
  public List<Dispatch> dispatches() {
    return dispatches;
  }

  @Override
  public List<LoadedCodeObject> codeObjects() {
    return codeObjects;
  }

  @Override
  public List<Wave> waves() {
    return entries.values().stream().map(Entry::wave).toList();
  }

  @Override
  public Optional<Wave> wave(WaveId id) {
    return entry(id).known().map(Entry::wave);
  }

  @Override
  public List<Register> registers(WaveId wave) {
    return entry(wave).known().map(entry -> entry.registers().all()).orElse(List.of());
  }

  @Override
  public Reading<Long> readScalar(WaveId wave, Register register) {
    return entry(wave).flatMap(entry -> entry.registers().scalar(register));
  }

  @Override
  public Reading<int[]> readVector(WaveId wave, Register register) {
    return entry(wave).flatMap(entry -> entry.registers().vector(register));
  }

  @Override
  public Reading<Integer> readLane(WaveLane lane, Register register) {
    return entry(lane.wave()).flatMap(entry -> entry.registers().lane(register, lane.lane()));
  }

  @Override
  public Optional<DispatchId> dispatchOf(Wave wave) {
    return entry(wave.id()).known().map(Entry::dispatch).map(DispatchId::new);
  }

  @Override
  public MemoryBlock readMemory(@Nullable WaveLane scope, Address start, int length) {
    long offset = start.resolved().offset();
    if (start.resolved().space() == AddressSpace.LOCAL) {
      Entry entry = scope == null ? null : entries.get(scope.wave());
      return entry == null
          ? new MemoryBlock(start, new byte[0], "LDS needs one of the snapshot's waves")
          : slice(MemorySegment.ofArray(entry.lds()), offset, start, length, entry.pastLds());
    }
    if (start.resolved().space() == AddressSpace.PRIVATE_LANE) {
      MemorySegment own = privateMemory.get(scope);
      return own == null
          ? new MemoryBlock(start, new byte[0], NO_PRIVATE_MEMORY)
          : slice(own, offset, start, length, NO_PRIVATE_MEMORY);
    }
    Map.Entry<Long, MemorySegment> segment = code.floorEntry(offset);
    return segment == null
        ? new MemoryBlock(start, new byte[0], NOT_SAVED)
        : slice(segment.getValue(), offset - segment.getKey(), start, length, NOT_SAVED);
  }

  private static MemoryBlock slice(
      MemorySegment memory, long offset, Address start, int length, String past) {
    long from = offset < 0 ? memory.byteSize() : Math.min(offset, memory.byteSize());
    byte[] bytes =
        memory
            .asSlice(from, Math.min(length, memory.byteSize() - from))
            .toArray(ValueLayout.JAVA_BYTE);
    return new MemoryBlock(start, bytes, bytes.length < length ? past : null);
  }

  @Override
  public boolean holdsGlobalMemory() {
    return false;
  }

  @Override
  public List<GpuFault> faults() {
    return faults;
  }

  @Override
  public boolean memoryFaultsAreExact() {
    return exact;
  }

  @Override
  public void close() {
    // It holds nothing but memory.
  }
}
