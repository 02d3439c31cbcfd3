package org.lanescope.rig;

import java.util.List;
import org.lanescope.core.StopReason;
import org.lanescope.isa.Decoder;
import org.lanescope.isa.Instruction;
import org.lanescope.isa.Operand;
import org.lanescope.isa.ValueType;
import org.lanescope.simulator.launch.HostEffects;
import org.lanescope.simulator.launch.Launch;
import org.lanescope.simulator.wave.Flow;
import org.lanescope.simulator.wave.WaveFault;

/** Executes the waves of one queue, and plays their trap handler. */
final class ComputeUnit {
  private static final int TURN_INSTRUCTIONS = 2048;
  private static final List<Operand> BREAKPOINT_TRAP =
      List.of(new Operand.Constant(1, ValueType.B32));

  private final GpuContext context;
  private final int gpu;
  private final PendingExceptions queueExceptions;
  private boolean trapped;

  ComputeUnit(GpuContext context, int gpu, PendingExceptions queueExceptions) {
    this.context = context;
    this.gpu = gpu;
    this.queueExceptions = queueExceptions;
  }

  /** Gives a wave a turn, and says whether it has ended. */
  boolean runTurn(HardwareWave wave, Launch launch) {
    context.memory().noticeChangedCode();
    try {
      Watchpoints watchpoints = context.process().watchpoints(gpu);
      Flow flow =
          wave.isWatching() && watchpoints.isAnySet()
              ? runWatched(wave, watchpoints)
              : run(wave, budget(wave));
      follow(flow, wave, launch);
      return flow == Flow.END;
    } catch (WaveFault fault) {
      handle(fault, wave);
      return false;
    }
  }

  /** Traps a wave that was to execute one instruction, and has. */
  void finishInstruction(HardwareWave wave) {
    if (wave.isStepping() && wave.canRun()) {
      trap(wave, StopReason.SINGLE_STEP, List.of());
    }
  }

  /** Whether a wave has trapped since this was last asked. */
  boolean takeTrapped() {
    boolean before = trapped;
    trapped = false;
    return before;
  }

  private static int budget(HardwareWave wave) {
    return wave.isStepping() ? 1 : TURN_INSTRUCTIONS;
  }

  private Flow run(HardwareWave wave, int instructions) {
    return context.interpreter().run(wave.registers(), instructions, true);
  }

  private Flow runWatched(HardwareWave wave, Watchpoints watchpoints) {
    context.memory().reportTo(watchpoints);
    try {
      Flow flow = Flow.CONTINUE;
      for (int left = budget(wave); left > 0 && flow == Flow.CONTINUE && wave.canRun(); left--) {
        long pc = wave.registers().pc();
        watchpoints.beginInstruction();
        flow = run(wave, 1);
        if (watchpoints.wasTouched()) {
          reportWatch(wave, watchpoints.triggered(decode(wave, pc).operation().contains("atomic")));
        }
      }
      return flow;
    } finally {
      context.memory().reportTo(null);
    }
  }

  /** Without precise memory, the wave goes on with what does not wait for the access. */
  private void reportWatch(HardwareWave wave, List<Integer> triggered) {
    if (triggered.isEmpty()) {
      return;
    }
    while (!isPrecise()
        && !wave.isStepping()
        && decode(wave, wave.registers().pc()).encoding().isVectorAlu()) {
      run(wave, 1);
    }
    trap(wave, StopReason.WATCHPOINT, triggered);
  }

  private void follow(Flow flow, HardwareWave wave, Launch launch) {
    if (flow == Flow.SLEEP) {
      launch.serveHostcalls(context.printf(), HostEffects.DIRECT);
    } else if (flow == Flow.BARRIER) {
      wave.arriveAtBarrier();
    } else if (flow == Flow.DEBUG_TRAP && context.process().debugger().isPresent()) {
      trap(wave, StopReason.DEBUG_TRAP, List.of());
    }
    if (flow != Flow.END) {
      finishInstruction(wave);
    }
  }

  private void handle(WaveFault fault, HardwareWave wave) {
    long pc = wave.registers().pc();
    StopReason reason = fault.reason();
    if (isBreakpoint(decode(wave, pc))) {
      reason = StopReason.BREAKPOINT;
      wave.registers().jump(pc + Integer.BYTES);
    } else if (reason == StopReason.MEMORY_VIOLATION) {
      if (!isPrecise() && context.memory().holds(pc, Integer.BYTES)) {
        wave.registers().jump(pc + decode(wave, pc).size());
      }
      context
          .process()
          .raise(context.process().gpuExceptions(gpu), ExceptionCode.DEVICE_MEMORY_VIOLATION);
    }
    trap(wave, reason, List.of());
  }

  private static boolean isBreakpoint(Instruction instruction) {
    return instruction.operation().equals("s_trap")
        && instruction.sources().equals(BREAKPOINT_TRAP);
  }

  private void trap(HardwareWave wave, StopReason reason, List<Integer> watchpoints) {
    wave.trap(reason, watchpoints);
    trapped = true;
    context.process().raise(queueExceptions, codeOf(reason));
  }

  private static ExceptionCode codeOf(StopReason reason) {
    return switch (reason) {
      case ASSERT_TRAP -> ExceptionCode.WAVE_ABORT;
      case ILLEGAL_INSTRUCTION -> ExceptionCode.WAVE_ILLEGAL_INSTRUCTION;
      case MEMORY_VIOLATION -> ExceptionCode.WAVE_MEMORY_VIOLATION;
      default -> ExceptionCode.WAVE_TRAP;
    };
  }

  private boolean isPrecise() {
    return context.process().debugger().filter(debugger -> debugger.preciseMemory).isPresent();
  }

  private Instruction decode(HardwareWave wave, long pc) {
    SharedMemory memory = context.memory();
    return Decoder.of(context.machine().chip().architecture(), wave.registers().size())
        .decode(memory.fetch(pc), memory.fetch(pc + 4), memory.fetch(pc + 8));
  }
}
