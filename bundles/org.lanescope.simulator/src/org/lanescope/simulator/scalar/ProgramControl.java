package org.lanescope.simulator.scalar;

import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.StopReason;
import org.lanescope.isa.Encoding;
import org.lanescope.isa.Instruction;
import org.lanescope.isa.Operand;
import org.lanescope.simulator.memory.Memory;
import org.lanescope.simulator.wave.ControlOperation;
import org.lanescope.simulator.wave.Flow;
import org.lanescope.simulator.wave.ScalarSource;
import org.lanescope.simulator.wave.WaveFault;
import org.lanescope.simulator.wave.Wavefront;

/** Branches, calls, barriers, traps and the other instructions that steer a wave. */
public final class ProgramControl {
  private static final int ASSERT_TRAP = 2;
  private static final int DEBUG_TRAP = 3;
  private static final int MESSAGE_INTERRUPT = 1;
  private static final int MESSAGE_RELEASE_VGPRS = 3;
  private static final int MESSAGE_GET_DOORBELL = 128;
  private static final int MESSAGE_GET_TIME = 131;
  private static final short WORKGROUP_BARRIER = -1;

  /** Waits, hints and cache controls. */
  private static final Pattern WITHOUT_EFFECT =
      Pattern.compile(
          "s_(nop|wait(cnt\\w*|_idle|_\\w+cnt)|delay_alu|clause|setprio|wakeup|inst_prefetch|version|icache_inv"
              + "|dcache_(inv|wb)\\w*|gl1_inv|atc_probe\\w*|(inc|dec)perflevel|ttracedata\\w*)"
              + "|s_(buffer_)?prefetch_\\w+|global_(inv|wb|wbinv)"
              + "|buffer_(wbinvl1\\w*|wbl2|invl2|inv|gl[01]_inv)|ds_nop");

  private ProgramControl() {}

  /** Whether the instruction does nothing on a machine where every access completes at once. */
  public static boolean hasNoEffect(Instruction instruction) {
    return switch (instruction.operation()) {
      // A wave interrupts the host to wake it, and this host is polled.
      case "s_sendmsg" ->
          immediate(instruction) == MESSAGE_INTERRUPT
              || immediate(instruction) == MESSAGE_RELEASE_VGPRS;
      // A wave counts as arrived only when it waits, which is a schedule that hardware allows.
      case "s_barrier_signal" -> namesWorkgroupBarrier(instruction);
      default -> WITHOUT_EFFECT.matcher(instruction.operation()).matches();
    };
  }

  private static boolean namesWorkgroupBarrier(Instruction instruction) {
    return instruction.source(0) instanceof Operand.Constant id
        && (short) id.bits() == WORKGROUP_BARRIER;
  }

  /** The operation for an instruction, unless it is not implemented here. */
  public static Optional<ControlOperation> compile(Instruction instruction) {
    if (instruction.encoding() == Encoding.SOPP && instruction.operation().contains("branch")) {
      return Optional.ofNullable(Branch.of(instruction.operation(), distance(instruction)));
    }
    return Optional.ofNullable(
        switch (instruction.operation()) {
          case "s_endpgm" -> _ -> Flow.END;
          case "s_barrier" -> _ -> Flow.BARRIER;
          case "s_barrier_wait" -> namesWorkgroupBarrier(instruction) ? _ -> Flow.BARRIER : null;
          case "s_sendmsg_rtn_b32", "s_sendmsg_rtn_b64" -> answer(instruction);
          case "s_sleep", "s_sleep_var" -> _ -> Flow.SLEEP;
          case "s_trap" -> trap(immediate(instruction) & 0xff);
          case "ds_gws_barrier" -> GridSync.barrier(instruction);
          case "s_getpc_b64" -> save(instruction, Wavefront::pc);
          case "s_memtime", "s_memrealtime" -> save(instruction, Wavefront::clock);
          case "s_setpc_b64" -> jump(target(instruction));
          case "s_swappc_b64" -> call(instruction, target(instruction));
          case "s_call_b64" -> call(instruction, wave -> wave.pc() + distance(instruction));
          default -> null;
        });
  }

  /** The constant that is an instruction's first source. */
  static int immediate(Instruction instruction) {
    return (int) ((Operand.Constant) instruction.source(0)).bits();
  }

  private static int distance(Instruction instruction) {
    return (short) immediate(instruction) * Integer.BYTES;
  }

  private static ToLongFunction<Wavefront> target(Instruction instruction) {
    ScalarSource source = ScalarSource.of(instruction.source(0));
    return wave -> source.read64(wave) & -Integer.BYTES;
  }

  private static ControlOperation save(Instruction instruction, ToLongFunction<Wavefront> value) {
    int destination = Wavefront.scalarDestination(instruction.destination(0));
    boolean wide = instruction.destination(0).registers() > 1;
    return wave -> {
      if (wide) {
        wave.setScalar64(destination, value.applyAsLong(wave));
      } else {
        wave.setScalar(destination, (int) value.applyAsLong(wave));
      }
      return Flow.CONTINUE;
    };
  }

  private static @Nullable ControlOperation answer(Instruction message) {
    return switch (immediate(message)) {
      case MESSAGE_GET_TIME -> save(message, Wavefront::clock);
      // There is one queue.
      case MESSAGE_GET_DOORBELL -> save(message, _ -> 0);
      default -> null;
    };
  }

  private static ControlOperation jump(ToLongFunction<Wavefront> target) {
    return wave -> {
      wave.jump(mapped(wave, target.applyAsLong(wave)));
      wave.calls().jumped(wave.pc());
      return Flow.CONTINUE;
    };
  }

  private static ControlOperation call(Instruction instruction, ToLongFunction<Wavefront> target) {
    int link = Wavefront.scalarDestination(instruction.destination(0));
    return wave -> {
      long callee = mapped(wave, target.applyAsLong(wave));
      wave.setScalar64(link, wave.pc());
      wave.calls().called(wave.pc());
      wave.jump(callee);
      return Flow.CONTINUE;
    };
  }

  /** A bad function pointer faults at the jump, where there is still a source line to show. */
  private static long mapped(Wavefront wave, long target) {
    Memory memory = wave.memories().global();
    if (!memory.holds(target, Integer.BYTES)) {
      throw new WaveFault(
          StopReason.MEMORY_VIOLATION, "jump to " + memory.describeMiss(target), wave.exec());
    }
    return target;
  }

  private static ControlOperation trap(int id) {
    if (id == DEBUG_TRAP) {
      return _ -> Flow.DEBUG_TRAP;
    }
    StopReason reason = id == ASSERT_TRAP ? StopReason.ASSERT_TRAP : StopReason.TRAP;
    String cause = id == ASSERT_TRAP ? ", from a failed assert, abort() or __builtin_trap()" : "";
    return wave -> {
      throw new WaveFault(reason, "s_trap " + id + cause, wave.exec());
    };
  }
}
