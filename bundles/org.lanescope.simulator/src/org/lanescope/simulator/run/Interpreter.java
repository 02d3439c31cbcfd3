package org.lanescope.simulator.run;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.lanescope.isa.Instruction;
import org.lanescope.simulator.launch.Chip;
import org.lanescope.simulator.memory.GlobalMemory;
import org.lanescope.simulator.scalar.Branch;
import org.lanescope.simulator.scalar.HardwareRegisters;
import org.lanescope.simulator.scalar.ScalarMove;
import org.lanescope.simulator.vector.LaneMoves;
import org.lanescope.simulator.vector.VectorMove;
import org.lanescope.simulator.wave.AccessObserver;
import org.lanescope.simulator.wave.Flow;
import org.lanescope.simulator.wave.MemoryOperation;
import org.lanescope.simulator.wave.Operation;
import org.lanescope.simulator.wave.RegisterShape;
import org.lanescope.simulator.wave.WaveFault;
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
  private @Nullable Monitor monitor;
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

  /** For going to another moment of the dispatch. */
  public void setClock(long instructions) {
    clock = instructions;
  }

  public Instruction instructionAtPc(Wavefront wave) {
    return compiledAtPc(wave).instruction();
  }

  /** The wave's next instruction if that accesses memory, while there is no observer. */
  public Optional<MemoryOperation> accessAtPc(Wavefront wave) {
    return memory.holds(wave.pc(), Integer.BYTES)
            && compiledAtPc(wave).sequential() instanceof MemoryOperation access
        ? Optional.of(access)
        : Optional.empty();
  }

  private Compiled compiledAtPc(Wavefront wave) {
    DecodeCache code = cacheFor(wave.shape());
    return code.content(code.at(wave.pc()), wave);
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

  /** Shows every instruction to a monitor from now on, or to none. A fork has none. */
  public void monitor(@Nullable Monitor newMonitor) {
    monitor = newMonitor;
    forgetCode();
  }

  public boolean isMonitored() {
    return monitor != null;
  }

  /** Whether the wave has stopped for the monitor. */
  public boolean isHeldByMonitor(Wavefront wave) {
    return monitor != null && monitor.holds(wave);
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
    if (monitor != null) {
      Flow flow = runMonitored(monitor, wave, code, budget, passBreakpoint);
      monitor.endTurn(flow);
      return flow;
    }
    long start = clock;
    long end = start + budget;
    Slot slot = code.at(wave.pc());
    while (clock < end) {
      if (slot.quick != null && (wave.mode() & indexingMode) == 0) {
        slot = runStretch(wave, code, slot, end);
        continue;
      }
      if (slot.breakpoint && !(passBreakpoint && clock == start)) {
        wave.jump(slot.address);
        return Flow.BREAKPOINT;
      }
      Flow flow = runSlowly(wave, code, slot);
      if (flow != Flow.CONTINUE) {
        wave.jump(flow == Flow.BARRIER ? slot.address : wave.pc());
        return flow;
      }
      slot = code.after(slot, wave.pc());
    }
    wave.jump(slot.address);
    return Flow.CONTINUE;
  }

  /** As {@link #run}, one instruction at a time. A probe stops the wave as a breakpoint does. */
  private Flow runMonitored(
      Monitor present, Wavefront wave, DecodeCache code, int budget, boolean passBreakpoint) {
    boolean examined = present.beginTurn(wave);
    long start = clock;
    Slot slot = code.at(wave.pc());
    while (clock < start + budget) {
      wave.jump(slot.address);
      boolean first = clock == start;
      if (slot.breakpoint && !(first && passBreakpoint)
          || !(first && examined) && probeOf(slot, present, wave, code).stopsWave()) {
        return Flow.BREAKPOINT;
      }
      Operation quick = slot.quick;
      if (quick != null && (wave.mode() & indexingMode) == 0) {
        execute(quick, wave);
        clock++;
        slot = slot.next;
        continue;
      }
      Flow flow = runSlowly(wave, code, slot);
      if (flow != Flow.CONTINUE) {
        wave.jump(flow == Flow.BARRIER ? slot.address : wave.pc());
        return flow;
      }
      slot = code.after(slot, wave.pc());
    }
    wave.jump(slot.address);
    return Flow.CONTINUE;
  }

  private static Monitor.Probe probeOf(
      Slot slot, Monitor monitor, Wavefront wave, DecodeCache code) {
    Monitor.Probe probe = slot.probe;
    if (probe == null) {
      Compiled compiled = code.content(slot, wave);
      Operation operation = compiled.sequential();
      probe =
          monitor.probe(
              slot.address,
              compiled.instruction(),
              operation == null ? code.compiler().plain(compiled.instruction()) : operation);
      slot.probe = probe;
    }
    return probe;
  }

  /** Runs a region, or else single operations up to one that is not quick or enters a region. */
  private Slot runStretch(Wavefront wave, DecodeCache code, Slot first, long end) {
    Region region = first.region;
    if (region == null) {
      code.arrive(first);
    } else if (runRegion(wave, region, end)) {
      return code.at(wave.pc());
    }
    Slot slot = first;
    Operation quick = slot.quick;
    while (quick != null && clock < end) {
      if (quick != Operation.NOTHING) {
        wave.jump(slot.address);
        execute(quick, wave);
      }
      clock++;
      slot = slot.next;
      quick = slot.region == null ? slot.quick : null;
    }
    return slot;
  }

  /**
   * Unoptimised code is mostly these moves. A processor learns the pattern of the tests, but many
   * mispredict a virtual call whose target keeps changing, which costs more than a move does.
   */
  private static void execute(Operation operation, Wavefront wave) {
    if (operation instanceof ScalarMove move) {
      move.execute(wave);
    } else if (operation instanceof VectorMove move) {
      move.execute(wave);
    } else if (operation instanceof LaneMoves.ReadLane move) {
      move.execute(wave);
    } else if (operation instanceof LaneMoves.WriteLane move) {
      move.execute(wave);
    } else {
      operation.execute(wave);
    }
  }

  /** Says whether there was time for any of it. */
  private boolean runRegion(Wavefront wave, Region region, long end) {
    long start = clock;
    wave.setClock(start);
    try {
      region.code().run(wave, end);
    } catch (RuntimeException e) {
      clock = wave.clock() - region.countedInVain(wave.pc());
      throw e;
    }
    clock = wave.clock();
    return clock != start;
  }

  /** Leaves the pc where the wave goes on, or after a fault on the instruction. */
  private Flow runSlowly(Wavefront wave, DecodeCache code, Slot slot) {
    try {
      Compiled compiled = code.content(slot, wave);
      wave.jump(slot.next.address);
      wave.setClock(clock);
      Flow flow = Flow.CONTINUE;
      if ((wave.mode() & indexingMode) != 0 && compiled.instruction().encoding().isVectorAlu()) {
        code.compiler().indexed(compiled.instruction(), wave).execute(wave);
      } else if (compiled.general() instanceof Branch branch) {
        // Nearly all that comes here is one, and a virtual call costs more than it does.
        branch.execute(wave);
      } else {
        flow = compiled.general().execute(wave);
      }
      clock++;
      return flow;
    } catch (RuntimeException e) {
      wave.jump(slot.address);
      throw e;
    }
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
