package org.lanescope.simulator.launch;

import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Dispatch;
import org.lanescope.core.WavePosition;
import org.lanescope.simulator.memory.GlobalMemory;
import org.lanescope.simulator.memory.GridBarrier;
import org.lanescope.simulator.memory.LocalMemory;
import org.lanescope.simulator.memory.Memories;
import org.lanescope.simulator.memory.PrivateMemory;
import org.lanescope.simulator.wave.Wavefront;

/** A dispatch that has its memory, and from which waves can be made. */
public final class Launch {
  /** Hardware too runs fewer waves at once when each has much private memory. */
  private static final long RESIDENT_PRIVATE_BYTES = 256L << 20;

  private final LaunchRequest request;
  private final Dispatch dispatch;
  private final GlobalMemory memory;
  private final int residentWaves;
  private final @Nullable Hostcalls hostcalls;
  private final LaunchBlock block;
  private final InitialRegisters registers;
  private final GridBarrier gridBarrier = new GridBarrier();

  /** Prepares a dispatch, which must be given back with {@link #release}. */
  public Launch(
      Chip chip, LaunchRequest request, Dispatch dispatch, GlobalMemory memory, int waveLimit) {
    this.request = request;
    this.dispatch = dispatch;
    this.memory = memory;
    residentWaves = residentWaves(request, waveLimit);
    boolean callsHost =
        request.kernel().arguments().stream()
            .anyMatch(each -> each.valueKind().equals(Hostcalls.ARGUMENT));
    hostcalls = callsHost ? new Hostcalls(memory, residentWaves) : null;
    block =
        LaunchBlock.write(
            request, hostcalls == null ? 0 : hostcalls.mapping().allocation().address(), memory);
    registers = new InitialRegisters(chip, request, block, dispatch.id());
  }

  private static int residentWaves(LaunchRequest request, int limit) {
    long privateBytes =
        (long) request.kernel().descriptor().privateSegmentSize() * request.kernel().waveSize();
    long wanted = Math.min(limit, request.workgroups().volume() * request.wavesPerWorkgroup());
    long fitting = Math.min(wanted, RESIDENT_PRIVATE_BYTES / Math.max(1, privateBytes));
    return (int) Math.max(fitting, request.wavesPerWorkgroup());
  }

  public LaunchRequest request() {
    return request;
  }

  public Dispatch dispatch() {
    return dispatch;
  }

  /** Where the AQL packet is in global memory. */
  public long packetAddress() {
    return block.packet();
  }

  long argumentsAddress() {
    return block.arguments();
  }

  /** The most waves that may be resident. A workgroup always fits. */
  public int residentWaves() {
    return residentWaves;
  }

  /**
   * A wave that is about to execute the kernel's first instruction.
   *
   * @param ended a wave of this launch whose registers nothing needs any more
   */
  public Wavefront nextWave(WavePosition position, LocalMemory lds, @Nullable Wavefront ended) {
    var scratch = new PrivateMemory(request.privateBytes(), request.kernel().waveSize());
    return registers.newWave(position, new Memories(memory, lds, scratch, gridBarrier), ended);
  }

  /** A new wave whose private memory the caller provides. */
  public Wavefront newWave(WavePosition position, LocalMemory lds, PrivateMemory scratch) {
    return registers.newWave(position, new Memories(memory, lds, scratch, gridBarrier), null);
  }

  /** Whether the kernel can ask the host for a service, such as printing. */
  public boolean callsHost() {
    return hostcalls != null;
  }

  /** Answers what waves have asked of the host. Faults for a service that is not provided. */
  public void serveHostcalls(ToIntFunction<long[]> printf, HostEffects effects) {
    if (hostcalls != null) {
      hostcalls.serve(printf, effects);
    }
  }

  /** What a launch holds outside its waves and global memory. */
  public static final class Saved {
    private final GridBarrier.Saved gridBarrier;
    private final Hostcalls.@Nullable Saved hostcalls;

    private Saved(Launch launch) {
      gridBarrier = launch.gridBarrier.save();
      hostcalls = launch.hostcalls == null ? null : launch.hostcalls.save();
    }
  }

  public Saved save() {
    return new Saved(this);
  }

  public void restore(Saved saved) {
    gridBarrier.restore(saved.gridBarrier);
    if (hostcalls != null && saved.hostcalls != null) {
      hostcalls.restore(saved.hostcalls);
    }
  }

  public void release() {
    memory.unmap(block.mapping());
    if (hostcalls != null) {
      memory.unmap(hostcalls.mapping());
    }
  }
}
