package org.lanescope.dbgapi.live;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.Agent;
import org.lanescope.core.Architecture;
import org.lanescope.core.ControlledTarget;
import org.lanescope.core.CoreWriting;
import org.lanescope.core.Detachable;
import org.lanescope.core.Disassembler;
import org.lanescope.core.Dispatch;
import org.lanescope.core.FaultReporting;
import org.lanescope.core.GpuFault;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.LoadedCodeObject;
import org.lanescope.core.MemoryAccess;
import org.lanescope.core.MemoryBlock;
import org.lanescope.core.PreciseReporting;
import org.lanescope.core.Queue;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;
import org.lanescope.core.TargetEvent;
import org.lanescope.core.Watching;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveLane;
import org.lanescope.dbgapi.WaveRegisters;
import org.lanescope.dbgapi.binding.WaveHandle;

/** A program on real GPUs. */
final class LiveTarget
    implements ControlledTarget,
        Detachable,
        Watching,
        PreciseReporting,
        CoreWriting,
        FaultReporting,
        Disassembler.Provider {
  private static final String ENDED = "the program has ended";

  private final Inferior inferior;

  LiveTarget(Inferior inferior) {
    this.inferior = inferior;
  }

  @Override
  public List<Agent> agents() {
    return inferior.ask(gpu -> gpu.view().agents(), List.of());
  }

  @Override
  public List<Queue> queues() {
    return inferior.ask(gpu -> gpu.view().queues(), List.of());
  }

  @Override
  public List<Dispatch> dispatches() {
    return inferior.ask(gpu -> gpu.view().dispatches(), List.of());
  }

  @Override
  public List<LoadedCodeObject> codeObjects() {
    return inferior.ask(gpu -> gpu.code().objects(), List.of());
  }

  @Override
  public List<Wave> waves() {
    return inferior.ask(
        gpu -> {
          gpu.waves().beginBatch();
          return gpu.view().waves().stream().map(gpu.waves()::describe).toList();
        },
        List.of());
  }

  @Override
  public Optional<Wave> wave(WaveId id) {
    return inferior.ask(gpu -> gpu.view().wave(id).map(gpu.waves()::describe), Optional.empty());
  }

  @Override
  public List<Register> registers(WaveId wave) {
    return inferior.ask(gpu -> gpu.view().registers(wave), List.of());
  }

  @Override
  public Reading<Long> readScalar(WaveId wave, Register register) {
    return inferior.ask(gpu -> gpu.view().readScalar(wave, register), Reading.unavailable(ENDED));
  }

  @Override
  public Reading<int[]> readVector(WaveId wave, Register register) {
    return inferior.ask(gpu -> gpu.view().readVector(wave, register), Reading.unavailable(ENDED));
  }

  @Override
  public MemoryBlock readMemory(@Nullable WaveLane scope, Address start, int length) {
    return inferior.ask(
        gpu -> {
          MemoryBlock block = gpu.view().readMemory(scope, start, length);
          if (mayBeCode(start)) {
            gpu.code().hideTraps(start.offset(), block.bytes());
          }
          return block;
        },
        new MemoryBlock(start, new byte[0], ENDED));
  }

  private static boolean mayBeCode(Address address) {
    return address.space() == AddressSpace.GLOBAL || address.space() == AddressSpace.GENERIC;
  }

  @Override
  public Optional<Disassembler> of(Architecture architecture, int waveSize) {
    return inferior.ask(gpu -> gpu.view().of(architecture, waveSize), Optional.empty());
  }

  @Override
  public void insertBreakpoint(long address) {
    inferior.control(
        gpu -> {
          gpu.waves().suspendQueues();
          gpu.code().plant(address, gpu.view());
        });
  }

  @Override
  public void removeBreakpoint(long address) {
    inferior.control(
        gpu -> {
          gpu.waves().suspendQueues();
          gpu.code().lift(address);
        });
  }

  @Override
  public void resumeAll() {
    inferior.resumeAll();
  }

  /** A fault takes the runtime's threads to end the program. */
  @Override
  public void resume(WaveId wave) {
    if (wave(wave).filter(Wave::hasFaulted).isPresent()) {
      resumeAll();
    } else {
      inferior.control(gpu -> gpu.waves().start(wave, WaveRun.Order.RUN));
    }
  }

  @Override
  public void step(WaveId wave) {
    inferior.control(gpu -> gpu.waves().start(wave, WaveRun.Order.STEP));
  }

  @Override
  public void suspendAll() {
    inferior.holdAll();
  }

  /** A wave whose program was killed since it stopped has nothing left to show. */
  @Override
  public Optional<TargetEvent> advance() {
    return inferior
        .advance()
        .filter(
            event ->
                !(event instanceof TargetEvent.WaveStopped(WaveId id)) || wave(id).isPresent());
  }

  @Override
  public void writeScalar(WaveId wave, Register register, long value) {
    if (register.equals(Register.PC) && value % Integer.BYTES != 0) {
      throw new LanescopeException("The pc must be a multiple of 4.");
    }
    registersFor(wave, register, false).writeScalar(register, value);
  }

  @Override
  public void writeVector(WaveLane lane, Register register, int value) {
    int lanes = readVector(lane.wave(), register).require("$" + register).length;
    if (lane.lane() < 0 || lane.lane() >= lanes) {
      throw new LanescopeException("Wave %s has no lane %d.".formatted(lane.wave(), lane.lane()));
    }
    registersFor(lane.wave(), register, true).writeVector(register, lane.lane(), value);
  }

  private WaveRegisters registersFor(WaveId wave, Register register, boolean vector) {
    if (register.isVector() != vector) {
      throw new LanescopeException(
          "$%s is not a %s register.".formatted(register, vector ? "vector" : "scalar"));
    }
    return inferior.gpu().view().registersOf(wave).require("$" + register);
  }

  @Override
  public void writeMemory(@Nullable WaveLane scope, Address start, byte[] bytes) {
    GpuSession gpu = inferior.gpu();
    MemoryBlock before = gpu.view().readMemory(scope, start, bytes.length);
    if (before.shortfall() != null) {
      throw new LanescopeException("Cannot write at %s: %s.".formatted(start, before.shortfall()));
    }
    WaveLane lane = start.space() == AddressSpace.GLOBAL ? null : scope;
    WaveHandle wave = lane == null ? null : gpu.waves().resident(lane.wave()).handle();
    int index = lane == null ? 0 : lane.lane();
    int written = gpu.process().write(wave, index, start, bytes);
    if (written < bytes.length) {
      gpu.process().write(wave, index, start, Arrays.copyOf(before.bytes(), written));
      throw new LanescopeException(
          "Cannot write at %s: the memory is read-only.".formatted(start.plus(written)));
    }
    if (mayBeCode(start)) {
      gpu.code().written(start.offset(), bytes);
    }
  }

  @Override
  public void insertWatchpoint(int id, long address, int size, MemoryAccess access) {
    GpuSession gpu = inferior.gpu();
    if (!gpu.hasRuntime()) {
      throw new LanescopeException(
          "The program has not started its GPU runtime. Run it to a kernel first.");
    }
    gpu.watchpoints().insert(id, address, size, access);
  }

  @Override
  public void removeWatchpoint(int id) {
    inferior.control(gpu -> gpu.watchpoints().remove(id));
  }

  @Override
  public List<Integer> triggeredWatchpoints(WaveId wave) {
    return inferior.ask(
        gpu -> gpu.watchpoints().triggeredBy(gpu.waves().resident(wave).handle()), List.of());
  }

  @Override
  public void setPrecise(Mode mode, boolean on) {
    inferior.setPrecise(mode, on);
  }

  /** The library does not pass on the faulting address. */
  @Override
  public List<GpuFault> faults() {
    return List.of();
  }

  @Override
  public boolean memoryFaultsAreExact() {
    return inferior.isPrecise(Mode.MEMORY);
  }

  @Override
  public void writeCore(Path file) {
    LiveCore.write(file, inferior.host(), inferior.gpu());
  }

  @Override
  public boolean wasAttached() {
    return inferior.wasAttached();
  }

  @Override
  public void detach() {
    inferior.detach();
  }

  @Override
  public void kill() {
    inferior.kill();
  }

  @Override
  public void close() {
    inferior.close();
  }
}
