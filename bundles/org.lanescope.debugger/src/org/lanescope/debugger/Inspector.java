package org.lanescope.debugger;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Address;
import org.lanescope.core.CodeLocation;
import org.lanescope.core.CrashLog;
import org.lanescope.core.Disassembler;
import org.lanescope.core.Dispatch;
import org.lanescope.core.Focus;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.MemoryBlock;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;
import org.lanescope.core.Target;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveLane;
import org.lanescope.debugger.census.Census;
import org.lanescope.debugger.code.HostCode;
import org.lanescope.debugger.code.LoadedCode;

/** Reads a target's state in the user's terms, and refuses with a reason what does not exist. */
public final class Inspector {
  /** The most bytes that one request may read. */
  public static final int MAX_READ_BYTES = 16 << 20;

  private final Target target;
  private final LoadedCode code;
  private final Stacks stacks;
  private final MaskHistory maskHistory;
  private final Census census;
  private @Nullable HostCode host;

  private Inspector(Target target, LoadedCode code) {
    this.target = target;
    this.code = code;
    this.stacks = new Stacks(target, code);
    this.maskHistory = new MaskHistory(this);
    this.census = new Census(this);
  }

  /** What our decoder lacks, the target may decode itself. */
  public static Inspector of(Target target, Disassembler.Provider disassemblers) {
    Disassembler.Provider withFallback =
        (architecture, waveSize) ->
            disassemblers
                .of(architecture, waveSize)
                .or(
                    () ->
                        target instanceof Disassembler.Provider own
                            ? own.of(architecture, waveSize)
                            : Optional.empty());
    return new Inspector(target, new LoadedCode(target, withFallback));
  }

  public Target target() {
    return target;
  }

  public LoadedCode code() {
    return code;
  }

  public Stacks stacks() {
    return stacks;
  }

  public MaskHistory maskHistory() {
    return maskHistory;
  }

  public Census census() {
    return census;
  }

  public Wave wave(WaveId id) {
    return target
        .wave(id)
        .orElseThrow(
            () ->
                new LanescopeException(
                    "Wave " + id + " is not resident: it has ended, or has not started."));
  }

  /** The wave of a lane that it has. */
  public Wave wave(WaveLane lane) {
    Wave wave = wave(lane.wave());
    if (lane.lane() < 0 || lane.lane() >= wave.size()) {
      throw new LanescopeException(
          "Wave "
              + wave.id()
              + " has no lane "
              + lane.lane()
              + ": its lanes are 0 to "
              + (wave.size() - 1)
              + ".");
    }
    return wave;
  }

  /** The focus that a wave gets when it is chosen. */
  public Focus focusOn(Wave wave) {
    return new Focus(wave.id(), firstActiveLane(wave), stacks.firstUserFrame(wave));
  }

  static int firstActiveLane(Wave wave) {
    return wave.exec().known().map(exec -> exec.lanes().findFirst().orElse(0)).orElse(0);
  }

  /** The resident waves of the wave's workgroup; only itself if its workgroup is unknown. */
  public List<Wave> workgroupOf(Wave wave) {
    return census.workgroupOf(wave);
  }

  public String kernelOf(Dispatch dispatch) {
    if (target instanceof CrashLog log) {
      return log.kernelOf(dispatch.id()).orElse("unnamed kernel");
    }
    String name = code.placeAt(dispatch.kernelEntry()).scopes().getLast().function();
    return name != null ? name : "kernel at " + Address.global(dispatch.kernelEntry());
  }

  public void knowHost(HostCode debugged) {
    host = debugged;
  }

  /** The host calls that can have launched a dispatch. None unless the host code is debugged. */
  public List<CodeLocation> launchSitesOf(Dispatch dispatch) {
    return host == null ? List.of() : host.launchSitesOf(dispatch, target, code);
  }

  /** A scalar register, or the lane's element of a vector one. */
  public Reading<Long> read(WaveLane lane, Register register) {
    Wave wave = wave(lane);
    Reading<Long> value =
        register.isVector()
            ? target.readLane(lane, register).map(Integer::toUnsignedLong)
            : target.readScalar(lane.wave(), register);
    // That a log lacks a register does not mean that the wave did.
    if (value.known().isEmpty() && !(target instanceof CrashLog)) {
      requireRegister(wave, register);
    }
    return value;
  }

  /** As {@link #read(WaveLane, Register)}, but as it is in the focused frame. */
  public Reading<Long> read(Focus focus, Register register) {
    Reading<Long> own = read(focus.waveLane(), register);
    return stacks
        .callerFrame(wave(focus.wave()), focus.frame())
        .map(caller -> caller.read(register, focus.lane()))
        .orElse(own);
  }

  void requireRegister(Wave wave, Register register) {
    List<Register> registers = target.registers(wave.id());
    if (!registers.contains(register)) {
      String last =
          registers.stream()
              .filter(other -> other.kind() == register.kind())
              .reduce((_, later) -> later)
              .map(other -> ": its last is " + other)
              .orElse("");
      throw new LanescopeException(
          "Wave " + wave.id() + " has no register " + register + last + ".");
    }
  }

  public MemoryBlock readMemory(@Nullable WaveLane scope, Address start, int length) {
    if (length < 0 || length > MAX_READ_BYTES) {
      throw new LanescopeException("At most 16 MiB can be read at once. Ask for less.");
    }
    return target.readMemory(scope, start, length);
  }
}
