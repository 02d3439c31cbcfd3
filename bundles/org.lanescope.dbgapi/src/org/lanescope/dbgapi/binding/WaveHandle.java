package org.lanescope.dbgapi.binding;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.lanescope.core.Dim3;
import org.lanescope.core.StopReason;

/** A wave. Its reasons, pc, mask and registers can be had only while it is stopped. */
public record WaveHandle(Library library, long id) {
  /** A copy of an instruction, out of the way of the breakpoint that covers it. */
  public record DisplacedStep(WaveHandle wave, long id) {
    /** Puts the pc back into the real code, whether or not the step was made. */
    public void complete() {
      wave.library.call(Call.DISPLACED_STEPPING_COMPLETE, wave.id, id);
    }
  }

  public AgentHandle agent() {
    return new AgentHandle(library, library.number(Query.WAVE_INFO_AGENT, id));
  }

  /** This and the wave's place are not available if it started before debugging was enabled. */
  public DispatchHandle dispatch() {
    return new DispatchHandle(library, library.number(Query.WAVE_INFO_DISPATCH, id));
  }

  public Dim3 workgroup() {
    return library.triple(Query.WAVE_INFO_WORKGROUP_COORD, id);
  }

  public int numberInWorkgroup() {
    return (int) library.number(Query.WAVE_INFO_WAVE_NUMBER_IN_WORKGROUP, id);
  }

  public int lanes() {
    return (int) library.number(Query.WAVE_INFO_LANE_COUNT, id);
  }

  public boolean isStopped() {
    return library.number(Query.WAVE_INFO_STATE, id) == Abi.WAVE_STATE_STOP;
  }

  public Set<StopReason> stopReasons() {
    long mask = library.number(Query.WAVE_INFO_STOP_REASON, id);
    return mask == 0
        ? Set.of()
        : IntStream.range(0, Abi.STOP_REASONS.size())
            .filter(bit -> (mask >>> bit & 1) != 0)
            .mapToObj(Abi.STOP_REASONS::get)
            .collect(Collectors.toUnmodifiableSet());
  }

  /** After a breakpoint, it is {@link ArchitectureHandle#breakpointPcAdjust} past it. */
  public long pc() {
    return library.number(Query.WAVE_INFO_PC, id);
  }

  public long exec() {
    return library.number(Query.WAVE_INFO_EXEC_MASK, id);
  }

  public List<WatchpointHandle> triggeredWatchpoints() {
    MemorySegment list = library.structure(Query.WAVE_INFO_WATCHPOINTS, id);
    long[] handles =
        Native.takeHandles(
            list.get(JAVA_LONG, Abi.offset(Abi.WATCHPOINT_LIST, "watchpoint_ids")),
            list.get(JAVA_LONG, Abi.offset(Abi.WATCHPOINT_LIST, "count")));
    return Arrays.stream(handles)
        .mapToObj(handle -> new WatchpointHandle(library, handle))
        .toList();
  }

  public List<RegisterHandle> registers() {
    library.call(Call.WAVE_REGISTER_LIST, id, library.out(0), library.out(1));
    return Arrays.stream(Native.takeHandles(library.result(1), library.result(0)))
        .mapToObj(handle -> new RegisterHandle(library, handle))
        .toList();
  }

  /** All of a register's 32-bit words, lowest first. */
  public int[] read(RegisterHandle register) {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment value = arena.allocate(register.byteSize(), Long.BYTES);
      library.call(Call.READ_REGISTER, id, register.id(), 0, value.byteSize(), value.address());
      return value.toArray(JAVA_INT);
    }
  }

  public void write(RegisterHandle register, int firstWord, int... words) {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment value = arena.allocateFrom(JAVA_INT, words);
      library.call(
          Call.WRITE_REGISTER,
          id,
          register.id(),
          (long) firstWord * Integer.BYTES,
          value.byteSize(),
          value.address());
    }
  }

  /** Asks the wave to stop. An event follows. */
  public void stop() {
    library.call(Call.WAVE_STOP, id);
  }

  public void resume() {
    library.call(Call.WAVE_RESUME, id, Abi.RESUME_MODE_NORMAL, Abi.EXCEPTION_NONE);
  }

  public void step() {
    library.call(Call.WAVE_RESUME, id, Abi.RESUME_MODE_SINGLE_STEP, Abi.EXCEPTION_NONE);
  }

  /** Resumes the wave and hands its fatal reasons to the runtime, which ends the program. */
  public void resumeRaising(Set<StopReason> reasons) {
    int exceptions =
        reasons.stream()
            .mapToInt(WaveHandle::exceptionFor)
            .reduce(Abi.EXCEPTION_NONE, (all, one) -> all | one);
    library.call(Call.WAVE_RESUME, id, Abi.RESUME_MODE_NORMAL, exceptions);
  }

  private static int exceptionFor(StopReason reason) {
    return switch (reason) {
      case BREAKPOINT, WATCHPOINT, SINGLE_STEP, DEBUG_TRAP -> Abi.EXCEPTION_NONE;
      case FP_INPUT_DENORMAL,
          FP_DIVIDE_BY_0,
          FP_OVERFLOW,
          FP_UNDERFLOW,
          FP_INEXACT,
          FP_INVALID_OPERATION,
          INT_DIVIDE_BY_0 ->
          Abi.EXCEPTION_WAVE_MATH_ERROR;
      case ASSERT_TRAP, TRAP -> Abi.EXCEPTION_WAVE_TRAP;
      case MEMORY_VIOLATION -> Abi.EXCEPTION_WAVE_MEMORY_VIOLATION;
      case ADDRESS_ERROR -> Abi.EXCEPTION_WAVE_ADDRESS_ERROR;
      case ILLEGAL_INSTRUCTION -> Abi.EXCEPTION_WAVE_ILLEGAL_INSTRUCTION;
      default -> Abi.EXCEPTION_WAVE_ABORT;
    };
  }

  /**
   * Prepares to {@link #step} over a breakpoint without removing it.
   *
   * @param original the bytes that the breakpoint replaced
   */
  public DisplacedStep displace(byte[] original) {
    try (Arena arena = Arena.ofConfined()) {
      library.call(
          Call.DISPLACED_STEPPING_START,
          id,
          arena.allocateFrom(JAVA_BYTE, original).address(),
          library.out(0));
      return new DisplacedStep(this, library.result(0));
    }
  }
}
