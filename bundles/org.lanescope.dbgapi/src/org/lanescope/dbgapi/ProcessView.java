package org.lanescope.dbgapi;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.Agent;
import org.lanescope.core.AgentId;
import org.lanescope.core.Architecture;
import org.lanescope.core.Disassembler;
import org.lanescope.core.Dispatch;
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
import org.lanescope.dbgapi.binding.AgentHandle;
import org.lanescope.dbgapi.binding.AttachedProcess;
import org.lanescope.dbgapi.binding.DbgapiException;
import org.lanescope.dbgapi.binding.RegisterHandle;
import org.lanescope.dbgapi.binding.Status;
import org.lanescope.dbgapi.binding.WaveHandle;

/**
 * The reading half of a target, for a core or a live process. It asks the library each time, and
 * remembers only what cannot change. Whoever attached the process takes its events.
 */
public final class ProcessView implements Target, Disassembler.Provider {
  private static final String RUNNING = "the wave is running";

  private record Resident(
      WaveId id, WaveHandle handle, AgentId agent, int lanes, Reading<WavePosition> position) {}

  private final AttachedProcess process;
  private final Supplier<List<LoadedCodeObject>> codeObjects;
  private final LongSupplier waveIds;
  private final DispatchTable table;
  private final Map<WaveHandle, Resident> byHandle = new HashMap<>();
  private final Map<WaveId, Resident> byId = new HashMap<>();
  private final Map<List<RegisterHandle>, WaveRegisters.Names> namesByList = new HashMap<>();
  private final Map<WaveId, WaveRegisters> registersByWave = new HashMap<>();

  /** Numbers waves and dispatches from 1 as they are first seen. */
  public ProcessView(AttachedProcess process, Supplier<List<LoadedCodeObject>> codeObjects) {
    this(
        process, codeObjects, new AtomicLong()::incrementAndGet, new AtomicLong()::incrementAndGet);
  }

  /** Takes the numbers from these sources instead. */
  public ProcessView(
      AttachedProcess process,
      Supplier<List<LoadedCodeObject>> codeObjects,
      LongSupplier waveIds,
      LongSupplier dispatchIds) {
    this.process = process;
    this.codeObjects = codeObjects;
    this.waveIds = waveIds;
    table = new DispatchTable(process, dispatchIds);
  }

  /** The id of a wave that is resident, or that was when the waves were last listed. */
  public WaveId idOf(WaveHandle wave) {
    return resident(wave).id();
  }

  public Optional<WaveHandle> handleOf(WaveId id) {
    return Optional.ofNullable(byId.get(id)).map(Resident::handle);
  }

  private Resident resident(WaveHandle handle) {
    Resident known = byHandle.get(handle);
    if (known == null) {
      AgentId agent = table.idOf(handle.agent());
      known =
          new Resident(
              new WaveId(waveIds.getAsLong()), handle, agent, handle.lanes(), positionOf(handle));
      byHandle.put(handle, known);
      byId.put(known.id(), known);
    }
    return known;
  }

  private Reading<WavePosition> positionOf(WaveHandle handle) {
    try {
      return table.positionOf(handle);
    } catch (DbgapiException e) {
      return Reading.unavailable(
          e.status() == Status.ERROR_NOT_AVAILABLE
              ? "the wave started before debugging was enabled; HSA_ENABLE_DEBUG=1 enables it from"
                  + " the start"
              : e.reason());
    }
  }

  /** Only those that the library can debug. */
  @Override
  public List<Agent> agents() {
    return table.agents();
  }

  @Override
  public List<Queue> queues() {
    return table.queues();
  }

  @Override
  public List<Dispatch> dispatches() {
    return table.dispatches();
  }

  @Override
  public List<LoadedCodeObject> codeObjects() {
    return codeObjects.get();
  }

  @Override
  public List<Wave> waves() {
    List<WaveHandle> handles = process.waves();
    byHandle.keySet().retainAll(new HashSet<>(handles));
    byId.values().removeIf(resident -> !byHandle.containsKey(resident.handle()));
    registersByWave.keySet().retainAll(byId.keySet());
    List<Wave> waves = new ArrayList<>(handles.size());
    for (WaveHandle handle : handles) {
      snapshot(handle).ifPresent(waves::add);
    }
    waves.sort(Comparator.comparing(Wave::id));
    return waves;
  }

  @Override
  public Optional<Wave> wave(WaveId id) {
    return handleOf(id).flatMap(this::snapshot);
  }

  private Optional<Wave> snapshot(WaveHandle handle) {
    try {
      Resident wave = resident(handle);
      boolean stopped = handle.isStopped();
      return Optional.of(
          new Wave(
              wave.id(),
              wave.agent(),
              wave.lanes(),
              wave.position(),
              stopped ? WaveState.STOPPED : WaveState.RUNNING,
              stopped ? handle.stopReasons() : Set.of(),
              null,
              stopped ? Reading.of(handle.pc()) : Reading.unavailable(RUNNING),
              stopped
                  ? Reading.of(new LaneMask(handle.exec(), wave.lanes()))
                  : Reading.unavailable(RUNNING)));
    } catch (DbgapiException e) {
      if (e.status() != Status.ERROR_INVALID_WAVE_ID) {
        throw e;
      }
      return Optional.empty();
    }
  }

  /** The registers of a resident wave, for writing too. */
  public Reading<WaveRegisters> registersOf(WaveId id) {
    WaveHandle handle = handleOf(id).orElse(null);
    if (handle == null) {
      return Reading.unavailable(notResident(id));
    }
    return attempt(
        id,
        () ->
            registersByWave.computeIfAbsent(
                id,
                _ ->
                    new WaveRegisters(
                        handle,
                        namesByList.computeIfAbsent(handle.registers(), WaveRegisters.Names::of))));
  }

  @Override
  public List<Register> registers(WaveId wave) {
    return wave(wave)
        .flatMap(_ -> registersOf(wave).known())
        .map(WaveRegisters::all)
        .orElse(List.of());
  }

  @Override
  public Reading<Long> readScalar(WaveId wave, Register register) {
    return read(wave, register, false, registers -> registers.readScalar(register));
  }

  @Override
  public Reading<int[]> readVector(WaveId wave, Register register) {
    return read(wave, register, true, registers -> registers.readVector(register));
  }

  private <T> Reading<T> read(
      WaveId wave, Register register, boolean vector, Function<WaveRegisters, T> reader) {
    return switch (registersOf(wave)) {
      case Reading.Unavailable<WaveRegisters>(String reason) -> Reading.unavailable(reason);
      case Reading.Known<WaveRegisters>(WaveRegisters registers) ->
          registers.has(register) && register.isVector() == vector
              ? attempt(wave, () -> reader.apply(registers))
              : Reading.unavailable(
                  "the wave has no %s register %s"
                      .formatted(vector ? "vector" : "scalar", register));
    };
  }

  private static <T> Reading<T> attempt(WaveId wave, Supplier<T> read) {
    try {
      return Reading.of(read.get());
    } catch (DbgapiException e) {
      return Reading.unavailable(reasonFor(e, wave));
    }
  }

  private static String reasonFor(DbgapiException failure, @Nullable WaveId wave) {
    return switch (failure.status()) {
      case ERROR_INVALID_WAVE_ID -> notResident(wave);
      case ERROR_WAVE_NOT_STOPPED -> RUNNING;
      default -> "ROCdbgapi says: " + failure.reason();
    };
  }

  private static String notResident(@Nullable WaveId id) {
    return "wave %s has ended or not started".formatted(id);
  }

  @Override
  public MemoryBlock readMemory(@Nullable WaveLane scope, Address start, int length) {
    if (start.space() == AddressSpace.GLOBAL) {
      return read(null, 0, start, length);
    }
    Resident wave = scope == null ? null : byId.get(scope.wave());
    if (scope == null) {
      return nothing(start, "a %s address needs a wave".formatted(start.space().label()));
    }
    if (wave == null) {
      return nothing(start, notResident(scope.wave()));
    }
    return scope.lane() < 0 || scope.lane() >= wave.lanes()
        ? nothing(start, "the wave has no lane " + scope.lane())
        : read(wave, scope.lane(), start, length);
  }

  private MemoryBlock read(@Nullable Resident wave, int lane, Address start, int length) {
    try {
      byte[] bytes =
          length == 0
              ? new byte[0]
              : process.read(wave == null ? null : wave.handle(), lane, start, length);
      return new MemoryBlock(
          start, bytes, bytes.length < length ? noMemoryAt(start.plus(bytes.length)) : null);
    } catch (DbgapiException e) {
      return nothing(
          start,
          e.status() == Status.ERROR_MEMORY_ACCESS
              ? noMemoryAt(start)
              : reasonFor(e, wave == null ? null : wave.id()));
    }
  }

  private static String noMemoryAt(Address address) {
    return "there is no memory at " + address;
  }

  private static MemoryBlock nothing(Address start, String reason) {
    return new MemoryBlock(start, new byte[0], reason);
  }

  /** The library's disassembler. Code for a generic target is read as that of the GPU it is on. */
  @Override
  public Optional<Disassembler> of(Architecture architecture, int waveSize) {
    String prefix = architecture.name().replaceFirst("-generic$", "").replace("-", "");
    return process.agents().stream()
        .filter(AgentHandle::isSupported)
        .map(AgentHandle::architecture)
        .filter(each -> each.architecture().name().startsWith(prefix))
        .findFirst()
        .map(Disassembler.class::cast);
  }

  /** Detaches. The library stays open. */
  @Override
  public void close() {
    process.detach();
  }
}
