package org.lanescope.dbgapi.binding;

import java.lang.foreign.MemorySegment;

/** What the library asks of whoever attaches it to a process. It is called inside library calls. */
public interface Client {
  /** Reads global memory, and returns how many bytes there were before the first missing one. */
  long read(long address, MemorySegment into);

  /** Writes global memory, and returns how many bytes were written. */
  long write(long address, MemorySegment from);

  /** A process that runs. */
  interface Live extends Client {
    int pid();

    /**
     * Plants a breakpoint in host code, whose hits go to {@link AttachedProcess#reportHit}.
     *
     * @return false if it cannot be planted
     */
    boolean insertBreakpoint(HostBreakpoint breakpoint, long address);

    boolean removeBreakpoint(HostBreakpoint breakpoint);
  }

  /** A process that a core file holds. */
  interface Core extends Client {
    /** The contents of the AMDGPU note. */
    byte[] note();
  }

  /** Names a breakpoint that the library wants in host code. */
  record HostBreakpoint(long id) {}
}
