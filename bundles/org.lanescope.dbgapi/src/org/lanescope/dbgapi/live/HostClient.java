package org.lanescope.dbgapi.live;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import java.lang.foreign.MemorySegment;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.lanescope.dbgapi.binding.Client;

/** Serves the library's requests from one image of the host program. */
final class HostClient implements Client.Live {
  private final int pid;
  private final HostMemory memory;
  private final HostTraps traps;
  private final Map<HostBreakpoint, Long> addresses = new HashMap<>();
  private boolean refusedBreakpoint;

  HostClient(HostProcess host) {
    pid = host.pid();
    memory = host.memory();
    traps = host.traps();
  }

  Optional<HostBreakpoint> breakpointAt(long address) {
    return addresses.entrySet().stream()
        .filter(entry -> entry.getValue() == address)
        .map(Map.Entry::getKey)
        .findFirst();
  }

  /** The library then reports success, but never any wave. */
  boolean hasRefusedBreakpoint() {
    return refusedBreakpoint;
  }

  @Override
  public int pid() {
    return pid;
  }

  @Override
  public long read(long address, MemorySegment into) {
    return memory.read(address, into);
  }

  @Override
  public long write(long address, MemorySegment from) {
    return memory.write(address, from.toArray(JAVA_BYTE)) ? from.byteSize() : 0;
  }

  @Override
  public boolean insertBreakpoint(HostBreakpoint breakpoint, long address) {
    refusedBreakpoint = !traps.plant(address);
    if (!refusedBreakpoint) {
      addresses.put(breakpoint, address);
    }
    return !refusedBreakpoint;
  }

  @Override
  public boolean removeBreakpoint(HostBreakpoint breakpoint) {
    Optional.ofNullable(addresses.remove(breakpoint)).ifPresent(traps::lift);
    return true;
  }
}
