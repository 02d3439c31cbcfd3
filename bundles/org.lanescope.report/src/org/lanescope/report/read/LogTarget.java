package org.lanescope.report.read;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.MangledNames;
import org.lanescope.core.Address;
import org.lanescope.core.Agent;
import org.lanescope.core.Architecture;
import org.lanescope.core.CodeExcerpt;
import org.lanescope.core.CrashLog;
import org.lanescope.core.Dispatch;
import org.lanescope.core.DispatchId;
import org.lanescope.core.GpuFault;
import org.lanescope.core.LoadedCodeObject;
import org.lanescope.core.MemoryBlock;
import org.lanescope.core.Queue;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveLane;

/** One process of a log. */
final class LogTarget implements CrashLog {
  private static final Architecture UNKNOWN = new Architecture("unknown");
  private static final String NO_WAVE = "the log has no such wave";

  private final ProcessLog process;
  private final LoggedCode code;
  private final WaveCache cache;
  private final Dispatches dispatches;
  private final List<Wave> waves;

  /** A wave that printed the kernel arguments at each address. */
  private final NavigableMap<Long, WaveEntry> kernargs = new TreeMap<>();

  private boolean closed;

  LogTarget(ProcessLog process, LoggedCode code, WaveCache cache) {
    this.process = process;
    this.code = code;
    this.cache = cache;
    dispatches = new Dispatches(process.dump, code.architecture().orElse(null));
    waves = dispatches.waves();
    for (WaveEntry wave : process.dump.waves.values()) {
      Long address = wave.header.kernargs();
      if (address != null && !wave.unsure && wave.finished) {
        kernargs.putIfAbsent(address, wave);
      }
    }
    process.file.retain();
  }

  @Override
  public String origin() {
    return process.file.name();
  }

  @Override
  public OptionalInt rank() {
    return process.rank == null ? OptionalInt.empty() : OptionalInt.of(process.rank);
  }

  /** A log does not say which GPU a wave is on, so one stands for all that the process used. */
  @Override
  public List<Agent> agents() {
    if (waves.isEmpty()) {
      return List.of();
    }
    Optional<Architecture> architecture = code.architecture();
    String name =
        architecture.map(Architecture::name).orElse("unknown model")
            + (process.rank == null ? "" : ", rank " + process.rank);
    int banks = architecture.map(known -> known.name().equals("gfx950") ? 64 : 32).orElse(0);
    return List.of(new Agent(Dispatches.AGENT, name, architecture.orElse(UNKNOWN), banks));
  }

  @Override
  public List<Queue> queues() {
    return waves.isEmpty() ? List.of() : List.of(new Queue(Dispatches.QUEUE, Dispatches.AGENT));
  }

  @Override
  public List<Dispatch> dispatches() {
    return List.copyOf(dispatches.all());
  }

  @Override
  public Optional<DispatchId> dispatchOf(Wave wave) {
    return dispatches.find(wave.id()).map(Dispatches.Placed::dispatch);
  }

  @Override
  public List<LoadedCodeObject> codeObjects() {
    return code.loaded();
  }

  @Override
  public List<Wave> waves() {
    return waves;
  }

  @Override
  public Optional<Wave> wave(WaveId id) {
    return dispatches.find(id).map(Dispatches.Placed::wave);
  }

  @Override
  public Optional<String> kernelOf(WaveId wave) {
    return entry(wave).map(entry -> entry.header.kernel()).map(MangledNames::signature);
  }

  @Override
  public Optional<String> kernelOf(DispatchId dispatch) {
    return dispatches.kernelOf(dispatch);
  }

  private Optional<WaveEntry> entry(WaveId wave) {
    return dispatches.find(wave).map(Dispatches.Placed::entry);
  }

  private Optional<WaveText> text(WaveId wave) {
    return entry(wave).map(entry -> cache.text(process, entry));
  }

  @Override
  public List<Register> registers(WaveId wave) {
    return text(wave).map(WaveText::registers).orElse(List.of());
  }

  @Override
  public Reading<Long> readScalar(WaveId wave, Register register) {
    return text(wave).map(text -> text.scalar(register)).orElse(Reading.unavailable(NO_WAVE));
  }

  @Override
  public Reading<int[]> readVector(WaveId wave, Register register) {
    return text(wave).map(text -> text.vector(register)).orElse(Reading.unavailable(NO_WAVE));
  }

  @Override
  public Reading<Integer> readLane(WaveLane lane, Register register) {
    return text(lane.wave())
        .map(text -> text.lane(register, lane.lane()))
        .orElse(Reading.unavailable(NO_WAVE));
  }

  @Override
  public MemoryBlock readMemory(@Nullable WaveLane scope, Address start, int length) {
    return switch (start.space()) {
      case GLOBAL, GENERIC -> readGlobal(start, length);
      case PRIVATE_LANE -> new MemoryBlock(start, new byte[0], "a log holds no private memory");
      case LOCAL ->
          Optional.ofNullable(scope)
              .flatMap(lane -> entry(lane.wave()))
              .map(entry -> cache.memory(process, entry).read(start, length))
              .orElse(new MemoryBlock(start, new byte[0], "LDS needs a wave of the log"));
    };
  }

  private MemoryBlock readGlobal(Address start, int length) {
    byte[] bytes = code.read(start.offset(), length);
    Map.Entry<Long, WaveEntry> arguments = kernargs.floorEntry(start.offset());
    if (bytes.length == 0 && arguments != null) {
      bytes = cache.memory(process, arguments.getValue()).read(start, length).bytes();
    }
    return new MemoryBlock(
        start,
        bytes,
        bytes.length == length
            ? null
            : "a log holds no global memory but code and kernel arguments");
  }

  @Override
  public List<CodeExcerpt> excerpts() {
    return process.dump.excerpts.values().stream()
        .flatMap(excerpt -> excerpt.code().stream())
        .toList();
  }

  @Override
  public List<Tally> unprintedWaves() {
    return List.copyOf(process.tallies);
  }

  @Override
  public Optional<String> lastLaunch() {
    return Optional.ofNullable(process.lastLaunch);
  }

  @Override
  public boolean agentFailedToLoad() {
    return process.agentFailedToLoad;
  }

  @Override
  public List<String> warnings() {
    return List.copyOf(process.warnings);
  }

  @Override
  public List<GpuFault> faults() {
    return List.copyOf(process.faults);
  }

  /** The agent does not print whether precise memory was on. */
  @Override
  public boolean memoryFaultsAreExact() {
    return false;
  }

  @Override
  public void close() {
    if (!closed) {
      closed = true;
      process.file.release();
    }
  }
}
