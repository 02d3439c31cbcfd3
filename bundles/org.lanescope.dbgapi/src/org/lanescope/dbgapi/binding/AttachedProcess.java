package org.lanescope.dbgapi.binding;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Address;

/** A live process or a core that the library is attached to. Its lists are oldest first. */
public final class AttachedProcess {
  private final Library library;
  private final long id;
  private final long client;

  AttachedProcess(Library library, long id, long client) {
    this.library = library;
    this.id = id;
    this.client = client;
  }

  public List<AgentHandle> agents() {
    return list(Call.PROCESS_AGENT_LIST, handle -> new AgentHandle(library, handle));
  }

  public List<QueueHandle> queues() {
    return list(Call.PROCESS_QUEUE_LIST, handle -> new QueueHandle(library, handle));
  }

  public List<DispatchHandle> dispatches() {
    return list(Call.PROCESS_DISPATCH_LIST, handle -> new DispatchHandle(library, handle));
  }

  public List<WaveHandle> waves() {
    return list(Call.PROCESS_WAVE_LIST, handle -> new WaveHandle(library, handle));
  }

  public List<CodeObjectHandle> codeObjects() {
    return list(Call.PROCESS_CODE_OBJECT_LIST, handle -> new CodeObjectHandle(library, handle));
  }

  private <T> List<T> list(Call call, LongFunction<T> wrapper) {
    library.call(call, id, library.out(0), library.out(1), 0);
    return Arrays.stream(Native.takeHandles(library.result(1), library.result(0)))
        .mapToObj(wrapper)
        .toList();
  }

  /** The descriptor that turns readable when there may be events. Empty it before taking them. */
  public int notifier() {
    return (int) library.number(Query.PROCESS_INFO_NOTIFIER, id);
  }

  /** A wave that has stopped counts as running until its event has been taken. */
  public Optional<PendingEvent> nextEvent() {
    library.call(Call.PROCESS_NEXT_PENDING_EVENT, id, library.out(0), library.out(1));
    int kind = (int) library.result(1);
    return kind == Abi.EVENT_KIND_NONE
        ? Optional.empty()
        : Optional.of(PendingEvent.read(library, library.result(0), kind));
  }

  /**
   * Tells the library that a host thread hit its breakpoint.
   *
   * @param thread any number but 0
   * @return whether the thread must wait for {@link PendingEvent.HostMayResume}
   */
  public boolean reportHit(Client.HostBreakpoint breakpoint, long thread) {
    library.call(Call.REPORT_BREAKPOINT_HIT, breakpoint.id(), thread, library.out(0));
    return library.result(0) == Abi.BREAKPOINT_ACTION_HALT;
  }

  /** Without progress, queues stay suspended between calls, which makes many calls much faster. */
  public void setProgress(boolean needed) {
    library.call(
        Call.PROCESS_SET_PROGRESS, id, needed ? Abi.PROGRESS_NORMAL : Abi.PROGRESS_NO_FORWARD);
  }

  public void setWaveCreation(boolean allowed) {
    library.call(
        Call.PROCESS_SET_WAVE_CREATION,
        id,
        allowed ? Abi.WAVE_CREATION_NORMAL : Abi.WAVE_CREATION_STOP);
  }

  /** Puts all state into memory. Progress and wave creation must be off, and all waves stopped. */
  public void freeze() {
    library.call(Call.PROCESS_FREEZE, id);
  }

  public void unfreeze() {
    library.call(Call.PROCESS_UNFREEZE, id);
  }

  /** The contents of the AMDGPU note for a core of the frozen process. */
  public byte[] coreNote() {
    MemorySegment state = library.structure(Query.PROCESS_INFO_CORE_STATE, id);
    return Native.takeBytes(
        state.get(JAVA_LONG, Abi.offset(Abi.CORE_STATE_DATA, "data")),
        state.get(JAVA_LONG, Abi.offset(Abi.CORE_STATE_DATA, "size")));
  }

  public boolean supportsPreciseMemory() {
    return library.number(Query.PROCESS_INFO_PRECISE_MEMORY_SUPPORTED, id)
        == Abi.MEMORY_PRECISION_PRECISE;
  }

  public void setPreciseMemory(boolean precise) {
    library.call(
        Call.SET_MEMORY_PRECISION,
        id,
        precise ? Abi.MEMORY_PRECISION_PRECISE : Abi.MEMORY_PRECISION_NONE);
  }

  public boolean supportsPreciseAlu() {
    return library.version().hasPreciseAlu()
        && library.number(Query.PROCESS_INFO_PRECISE_ALU_EXCEPTIONS_SUPPORTED, id)
            == Abi.ALU_EXCEPTIONS_PRECISION_PRECISE;
  }

  public void setPreciseAlu(boolean precise) {
    library.call(
        Call.SET_ALU_EXCEPTIONS_PRECISION,
        id,
        precise ? Abi.ALU_EXCEPTIONS_PRECISION_PRECISE : Abi.ALU_EXCEPTIONS_PRECISION_NONE);
  }

  public int watchpointCount() {
    return (int) library.number(Query.PROCESS_INFO_WATCHPOINT_COUNT, id);
  }

  /** The hardware may watch more or less than was asked: the handle tells what. */
  public WatchpointHandle setWatchpoint(long address, long size, WatchpointHandle.Kind kind) {
    library.call(Call.SET_WATCHPOINT, id, address, size, kind.code, library.out(0));
    return new WatchpointHandle(library, library.result(0));
  }

  /**
   * Reads up to the first byte that is missing, and throws if that is the first.
   *
   * @param wave null only for the global space
   */
  public byte[] read(@Nullable WaveHandle wave, int lane, Address start, int length) {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment buffer = arena.allocate(length);
      return buffer
          .asSlice(0, transfer(Call.READ_MEMORY, wave, lane, start, buffer))
          .toArray(JAVA_BYTE);
    }
  }

  /** As {@link #read}; returns how many bytes were written. */
  public int write(@Nullable WaveHandle wave, int lane, Address start, byte[] bytes) {
    try (Arena arena = Arena.ofConfined()) {
      return transfer(Call.WRITE_MEMORY, wave, lane, start, arena.allocateFrom(JAVA_BYTE, bytes));
    }
  }

  private int transfer(
      Call call, @Nullable WaveHandle wave, int lane, Address start, MemorySegment buffer) {
    long space = wave == null ? Abi.GLOBAL_SPACE : wave.agent().architecture().space(start.space());
    library.call(
        call,
        id,
        wave == null ? 0 : wave.id(),
        wave == null ? Abi.LANE_NONE : lane,
        space,
        start.offset(),
        library.inOut(0, buffer.byteSize()),
        buffer.address());
    return (int) library.result(0);
  }

  /** Resumes all waves and removes watchpoints, but leaves the client's breakpoints in place. */
  public void detach() {
    try {
      library.call(Call.PROCESS_DETACH, id);
    } catch (DbgapiException e) {
      // A fatal error has detached it already.
      if (e.status() != Status.FATAL) {
        throw e;
      }
    } finally {
      Callbacks.unregister(client);
    }
  }
}
