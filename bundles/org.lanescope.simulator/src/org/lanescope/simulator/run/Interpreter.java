package org.lanescope.simulator.run;

import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.lanescope.simulator.launch.Chip;
import org.lanescope.simulator.memory.GlobalMemory;
import org.lanescope.simulator.scalar.HardwareRegisters;
import org.lanescope.simulator.wave.AccessObserver;
import org.lanescope.simulator.wave.Flow;
import org.lanescope.simulator.wave.Operation;
import org.lanescope.simulator.wave.RegisterShape;
import org.lanescope.simulator.wave.Wavefront;
import org.lanescope.simulator.wave.Workspace;

/** Executes waves, one at a time, and stops them at breakpoints. */
public final class Interpreter {
  private final Chip chip;
  private final GlobalMemory memory;
  private final Set<Long> breakpoints;
  private final int indexingMode;
  private final Map<RegisterShape, DecodeCache> caches;
  private final Workspace narrow = new Workspace(Integer.SIZE);
  private final Workspace wide = new Workspace(Long.SIZE);
  private @Nullable AccessObserver observer;
  private @Nullable RegisterShape lastShape;
  private @Nullable DecodeCache lastCache;
  private long clock;

  /**
   * Makes an interpreter for the code in a memory.
   *
   * @param breakpoints is read from now on; report each change with {@link #breakpointChanged}
   */
  public Interpreter(Chip chip, GlobalMemory memory, Set<Long> breakpoints) {
    this.chip = chip;
    this.memory = memory;
    this.breakpoints = breakpoints;
    caches = new ConcurrentHashMap<>();
    indexingMode = chip.has(Chip.Feature.GPR_INDEXING) ? HardwareRegisters.GPR_INDEXING : 0;
    memory.watchCode(
        (address, bytes) -> caches.values().forEach(cache -> cache.invalidate(address, bytes)));
  }

  private Interpreter(Interpreter original) {
    chip = original.chip;
    memory = original.memory;
    breakpoints = original.breakpoints;
    indexingMode = original.indexingMode;
    caches = original.caches;
    observer = original.observer;
    clock = original.clock;
  }

  /**
   * An interpreter for another thread, which shares the decoded code. It may be used for as long as
   * nothing is done with this one.
   */
  public Interpreter fork() {
    return new Interpreter(this);
  }

  /** Keeps the clock from being behind that of another thread. */
  public void catchUp(long otherClock) {
    clock = Math.max(clock, otherClock);
  }

  /** How many instructions all waves have executed. */
  public long clock() {
    return clock;
  }

  public void breakpointChanged(long address) {
    caches.values().forEach(cache -> cache.breakpointChanged(address));
  }

  /** Puts all memory instructions through an observer from now on, or through none. */
  public void observe(@Nullable AccessObserver newObserver) {
    if (observer != newObserver) {
      observer = newObserver;
      forgetCode();
    }
  }

  /** Frees all that was decoded, for when code has been unloaded. */
  public void forgetCode() {
    caches.clear();
    lastCache = null;
  }

  /**
   * Runs a wave until it has spent its budget of instructions, or needs the scheduler. After a
   * {@link WaveFault}, a breakpoint or a barrier, the pc is on that instruction.
   *
   * @param passBreakpoint whether to ignore a breakpoint on the first instruction
   */
  public Flow run(Wavefront wave, int budget, boolean passBreakpoint) {
    DecodeCache code = cacheFor(wave.shape());
    wave.setWorkspace(wave.size() == Long.SIZE ? wide : narrow);
    Slot slot = code.at(wave.pc());
    int done = 0;
    try {
      while (done < budget) {
        Operation quick = (wave.mode() & indexingMode) == 0 ? slot.quick : null;
        if (quick == null) {
          if (slot.breakpoint && !(passBreakpoint && done == 0)) {
            return Flow.BREAKPOINT;
          }
          wave.setClock(clock + done);
          Flow flow = runSlowly(wave, code, slot);
          done++;
          slot = flow == Flow.BARRIER ? slot : code.after(slot, wave.pc());
          if (flow != Flow.CONTINUE) {
            return flow;
          }
        }
        for (; quick != null && done < budget; quick = slot.quick) {
          if (quick != Operation.NOTHING) {
            DirectCalls.execute(quick, wave);
          }
          slot = slot.next;
          done++;
        }
      }
      return Flow.CONTINUE;
    } finally {
      wave.jump(slot.address);
      clock += done;
    }
  }

  private Flow runSlowly(Wavefront wave, DecodeCache code, Slot slot) {
    Compiled compiled = code.content(slot, wave);
    wave.jump(slot.next.address);
    if ((wave.mode() & indexingMode) != 0 && compiled.instruction().encoding().isVectorAlu()) {
      code.compiler().indexed(compiled.instruction(), wave).execute(wave);
      return Flow.CONTINUE;
    }
    return DirectCalls.execute(compiled.general(), wave);
  }

  private DecodeCache cacheFor(RegisterShape shape) {
    DecodeCache cache = lastCache;
    if (cache == null || shape != lastShape) {
      cache = caches.computeIfAbsent(shape, this::newCache);
      lastCache = cache;
      lastShape = shape;
    }
    return cache;
  }

  private DecodeCache newCache(RegisterShape shape) {
    return new DecodeCache(memory, new InstructionCompiler(chip, shape, observer), breakpoints);
  }
}
