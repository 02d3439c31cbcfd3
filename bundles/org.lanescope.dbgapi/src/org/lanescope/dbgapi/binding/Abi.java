package org.lanescope.dbgapi.binding;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.MemoryLayout;
import java.lang.foreign.StructLayout;
import java.util.EnumSet;
import java.util.List;
import org.lanescope.core.StopReason;

/** The structures and plain constants of the header, named as there without the prefix. */
final class Abi {
  static final StructLayout CALLBACKS =
      MemoryLayout.structLayout(
          ADDRESS.withName("allocate_memory"),
          ADDRESS.withName("deallocate_memory"),
          ADDRESS.withName("client_process_get_info"),
          ADDRESS.withName("insert_breakpoint"),
          ADDRESS.withName("remove_breakpoint"),
          ADDRESS.withName("xfer_global_memory"),
          ADDRESS.withName("log_message"));
  static final StructLayout CORE_STATE_DATA =
      MemoryLayout.structLayout(
          JAVA_INT.withName("endianness"),
          MemoryLayout.paddingLayout(4),
          JAVA_LONG.withName("size"),
          JAVA_LONG.withName("data"));
  static final StructLayout WATCHPOINT_LIST =
      MemoryLayout.structLayout(JAVA_LONG.withName("count"), JAVA_LONG.withName("watchpoint_ids"));

  static final int ENDIAN_LITTLE = 1;
  static final int LANE_NONE = -1;
  static final int LOG_LEVEL_WARNING = 2;
  static final int CLIENT_PROCESS_INFO_OS_PID = 1;
  static final int CLIENT_PROCESS_INFO_CORE_STATE = 2;
  static final int AGENT_STATE_SUPPORTED = 1;
  static final int WAVE_STATE_STOP = 3;
  static final int PROGRESS_NORMAL = 0;
  static final int PROGRESS_NO_FORWARD = 1;
  static final int WAVE_CREATION_NORMAL = 0;
  static final int WAVE_CREATION_STOP = 1;
  static final int RESUME_MODE_NORMAL = 0;
  static final int RESUME_MODE_SINGLE_STEP = 1;
  static final int MEMORY_PRECISION_NONE = 0;
  static final int MEMORY_PRECISION_PRECISE = 1;
  static final int ALU_EXCEPTIONS_PRECISION_NONE = 0;
  static final int ALU_EXCEPTIONS_PRECISION_PRECISE = 1;
  static final int BREAKPOINT_ACTION_HALT = 2;

  static final int EVENT_KIND_NONE = 0;
  static final int EVENT_KIND_WAVE_STOP = 1;
  static final int EVENT_KIND_WAVE_COMMAND_TERMINATED = 2;
  static final int EVENT_KIND_CODE_OBJECT_LIST_UPDATED = 3;
  static final int EVENT_KIND_BREAKPOINT_RESUME = 4;
  static final int EVENT_KIND_RUNTIME = 5;
  static final int EVENT_KIND_QUEUE_ERROR = 6;

  static final int INSTRUCTION_KIND_UNKNOWN = 0;
  static final int INSTRUCTION_KIND_DIRECT_BRANCH = 2;
  static final int INSTRUCTION_KIND_DIRECT_BRANCH_CONDITIONAL = 3;
  static final int INSTRUCTION_KIND_INDIRECT_BRANCH_REGISTER_PAIR = 4;
  static final int INSTRUCTION_KIND_INDIRECT_BRANCH_CONDITIONAL_REGISTER_PAIR = 5;
  static final int INSTRUCTION_KIND_DIRECT_CALL_REGISTER_PAIR = 6;
  static final int INSTRUCTION_KIND_INDIRECT_CALL_REGISTER_PAIRS = 7;
  static final int INSTRUCTION_KIND_TERMINATE = 8;
  static final int INSTRUCTION_KIND_TRAP = 9;
  static final int INSTRUCTION_KIND_BARRIER = 11;

  static final int EXCEPTION_NONE = 0;
  static final int EXCEPTION_WAVE_ABORT = 1;
  static final int EXCEPTION_WAVE_TRAP = 1 << 1;
  static final int EXCEPTION_WAVE_MATH_ERROR = 1 << 2;
  static final int EXCEPTION_WAVE_ILLEGAL_INSTRUCTION = 1 << 3;
  static final int EXCEPTION_WAVE_MEMORY_VIOLATION = 1 << 4;
  static final int EXCEPTION_WAVE_ADDRESS_ERROR = 1 << 5;

  /** The handle of the global address space, which is the same for all architectures. */
  static final long GLOBAL_SPACE = 1;

  /** The reasons by their bit in the mask, lowest first. */
  static final List<StopReason> STOP_REASONS =
      List.copyOf(EnumSet.range(StopReason.BREAKPOINT, StopReason.FATAL_HALT));

  private Abi() {}

  static long offset(StructLayout struct, String member) {
    return struct.byteOffset(MemoryLayout.PathElement.groupElement(member));
  }
}
