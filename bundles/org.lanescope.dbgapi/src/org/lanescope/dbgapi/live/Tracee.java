package org.lanescope.dbgapi.live;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Duration;
import java.util.Optional;
import org.lanescope.dbgapi.gdb.Debuggee.ThreadData;

/**
 * One traced thread. A request to a thread that was killed meanwhile fails silently, since its end
 * is the next thing that it reports.
 */
final class Tracee {
  static final int SIGTRAP = 5;

  private static final int PEEKUSER = 3;
  private static final int POKEUSER = 6;
  private static final int CONT = 7;
  private static final int SINGLESTEP = 9;
  private static final int GETREGS = 12;
  private static final int SETREGS = 13;
  private static final int GETFPREGS = 14;
  private static final int SETFPREGS = 15;
  private static final int DETACH = 17;
  private static final int GETEVENTMSG = 0x4201;
  private static final int GETSIGINFO = 0x4202;
  private static final int SETSIGINFO = 0x4203;
  private static final int SEIZE = 0x4206;
  private static final int INTERRUPT = 0x4207;
  private static final int LISTEN = 0x4208;
  private static final int GETSIGMASK = 0x420a;
  private static final int SETSIGMASK = 0x420b;
  private static final int SYS_PTRACE = 101;
  private static final int RIP_OFFSET = 128;
  private static final int DEBUG_REGISTERS_OFFSET = 848;
  private static final int SIGNAL_CODE_OFFSET = 8;
  private static final int SENT_BY_KERNEL = 0x80;
  private static final int TRACE_FORK_CLONE_EXEC = 0x2 | 0x8 | 0x10;
  private static final int EXITKILL = 0x10_0000;
  private static final int WNOHANG_ALL = 0x4000_0001;

  /**
   * SIGILL, SIGTRAP, SIGBUS, SIGFPE and SIGSEGV: the kernel resets the handler of a blocked one.
   */
  private static final long SYNCHRONOUS_SIGNALS = 0b100_1101_1000;

  /** What waiting for the thread gave. */
  sealed interface Report {
    /** It stopped for a signal, or for a ptrace event if that is not 0. */
    record Stopped(int signal, int event) implements Report {}

    /** It exited with the code, or was killed by the signal if that is not 0. */
    record Ended(int code, int signal) implements Report {}

    /** It is no longer traced under this id, as after its exec. */
    record Lost() implements Report {}
  }

  /** Where a SIGTRAP comes from. */
  enum TrapCause {
    INSTRUCTION,
    STEP_OR_WATCH,
    OTHER
  }

  /** The requests for one of the kernel's structures, and its size. */
  private record Transfer(int get, int set, int size) {
    static Transfer of(ThreadData data) {
      return switch (data) {
        case GENERAL_REGISTERS -> new Transfer(GETREGS, SETREGS, 216);
        case FLOATING_POINT_REGISTERS -> new Transfer(GETFPREGS, SETFPREGS, 512);
        case SIGNAL_INFORMATION -> new Transfer(GETSIGINFO, SETSIGINFO, 128);
      };
    }
  }

  private final int id;
  private boolean stopped;
  private boolean suspendedByJobControl;
  private int signalToPass;

  Tracee(int id) {
    this.id = id;
  }

  int id() {
    return id;
  }

  boolean isStopped() {
    return stopped;
  }

  /** Starts tracing, and returns 0 or the error's number. */
  int seize(boolean diesWithTracer) {
    return -request(SEIZE, 0, TRACE_FORK_CLONE_EXEC | (diesWithTracer ? EXITKILL : 0));
  }

  /** Never waits for any child but this one, as the JVM has others. */
  Optional<Report> poll() {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment word = arena.allocate(JAVA_INT);
      int result = Libc.call("waitpid", id, word.address(), WNOHANG_ALL);
      if (result != id) {
        return result == -Libc.ECHILD ? Optional.of(new Report.Lost()) : Optional.empty();
      }
      int status = word.get(JAVA_INT, 0);
      int low = status & 0x7f;
      int high = status >> 8 & 0xff;
      stopped = low == 0x7f;
      suspendedByJobControl = false;
      return Optional.of(
          stopped ? new Report.Stopped(high, status >>> 16) : new Report.Ended(high, low));
    }
  }

  Optional<Report> await(Duration patience) {
    Deadline deadline = Deadline.in(patience);
    Optional<Report> report = poll();
    while (report.isEmpty() && !deadline.hasPassed()) {
      Libc.sleep(HostProcess.MOMENT);
      report = poll();
    }
    return report;
  }

  void passOn(int signal) {
    signalToPass = signal;
  }

  /** It then stays still when resumed, until the process is sent SIGCONT. */
  void markSuspendedByJobControl() {
    suspendedByJobControl = true;
  }

  boolean hasPendingTrap() {
    long pending =
        new ProcFiles(id).status("SigPnd").map(mask -> Long.parseUnsignedLong(mask, 16)).orElse(0L);
    return (pending >>> SIGTRAP - 1 & 1) != 0;
  }

  void interrupt() {
    request(INTERRUPT, 0, 0);
  }

  void resume() {
    leaveStop(suspendedByJobControl ? LISTEN : CONT);
  }

  void step() {
    leaveStop(SINGLESTEP);
  }

  void detach() {
    leaveStop(DETACH);
  }

  private void leaveStop(int how) {
    request(how, 0, signalToPass);
    signalToPass = 0;
    stopped = false;
  }

  /** Keeps a timer's signals, say, from getting in before every attempt at a step. */
  void withSignalsBlocked(Runnable action) {
    long mask = ask(GETSIGMASK, Long.BYTES);
    setSignalMask(mask | ~SYNCHRONOUS_SIGNALS);
    action.run();
    setSignalMask(mask);
  }

  private void setSignalMask(long mask) {
    try (Arena arena = Arena.ofConfined()) {
      request(SETSIGMASK, Long.BYTES, arena.allocateFrom(JAVA_LONG, mask).address());
    }
  }

  /** The thread or process that it has just made, or 0. */
  int offspring() {
    return (int) ask(GETEVENTMSG, 0);
  }

  long pc() {
    return ask(PEEKUSER, RIP_OFFSET);
  }

  void setPc(long pc) {
    request(POKEUSER, RIP_OFFSET, pc);
  }

  long debugRegister(int number) {
    return ask(PEEKUSER, DEBUG_REGISTERS_OFFSET + (long) number * Long.BYTES);
  }

  void setDebugRegister(int number, long value) {
    request(POKEUSER, DEBUG_REGISTERS_OFFSET + (long) number * Long.BYTES, value);
  }

  /** For a thread that has stopped for a SIGTRAP. */
  TrapCause trapCause() {
    int code =
        read(ThreadData.SIGNAL_INFORMATION)
            .map(bytes -> ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN))
            .map(information -> information.getInt(SIGNAL_CODE_OFFSET))
            .orElse(0);
    if (code == SENT_BY_KERNEL) {
      return TrapCause.INSTRUCTION;
    }
    // A signal that a process has sent has a code of 0 or less.
    return code > 0 ? TrapCause.STEP_OR_WATCH : TrapCause.OTHER;
  }

  Optional<byte[]> read(ThreadData data) {
    Transfer transfer = Transfer.of(data);
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment bytes = arena.allocate(transfer.size(), Long.BYTES);
      return request(transfer.get(), 0, bytes.address()) == 0
          ? Optional.of(bytes.toArray(JAVA_BYTE))
          : Optional.empty();
    }
  }

  boolean write(ThreadData data, byte[] bytes) {
    Transfer transfer = Transfer.of(data);
    try (Arena arena = Arena.ofConfined()) {
      return bytes.length == transfer.size()
          && request(transfer.set(), 0, arena.allocateFrom(JAVA_BYTE, bytes).address()) == 0;
    }
  }

  private long ask(int request, long address) {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment answer = arena.allocate(JAVA_LONG);
      request(request, address, answer.address());
      return answer.get(JAVA_LONG, 0);
    }
  }

  /** The bare system call, which unlike the C library's answers every request in memory. */
  private int request(int request, long address, long data) {
    return Libc.call("syscall", SYS_PTRACE, request, id, address, data);
  }
}
