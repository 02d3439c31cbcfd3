package org.lanescope.dbgapi.live;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.MemoryAccess;
import org.lanescope.dbgapi.binding.AttachedProcess;
import org.lanescope.dbgapi.binding.DbgapiException;
import org.lanescope.dbgapi.binding.Status;
import org.lanescope.dbgapi.binding.WatchpointHandle;
import org.lanescope.dbgapi.binding.WaveHandle;

/** The GPUs' watch registers, under the debugger's ids. */
final class GpuWatchpoints {
  private final AttachedProcess process;
  private final Map<Integer, WatchpointHandle> handles = new TreeMap<>();

  GpuWatchpoints(AttachedProcess process) {
    this.process = process;
  }

  void insert(int id, long address, int size, MemoryAccess access) {
    int count = process.watchpointCount();
    if (handles.size() >= count) {
      throw noneFree(count);
    }
    WatchpointHandle handle;
    try {
      handle = process.setWatchpoint(address, size, kindOf(access));
    } catch (DbgapiException e) {
      throw e.status() == Status.ERROR_NO_WATCHPOINT_AVAILABLE ? noneFree(count) : e;
    }
    long covered = handle.address() + handle.size() - address;
    if (covered < size) {
      handle.remove();
      throw new LanescopeException(
          "One watchpoint can cover only the first %d of these bytes. Watch the rest with another."
              .formatted(covered));
    }
    handles.put(id, handle);
  }

  private static LanescopeException noneFree(int count) {
    return new LanescopeException(
        count == 0
            ? "This GPU has no watchpoints."
            : "The GPU's %d watchpoints are all in use, here or by another debugger. Delete one."
                .formatted(count));
  }

  private static WatchpointHandle.Kind kindOf(MemoryAccess access) {
    return switch (access) {
      case WRITE -> WatchpointHandle.Kind.STORE_AND_RMW;
      case READ -> WatchpointHandle.Kind.LOAD;
      case ANY -> WatchpointHandle.Kind.ALL;
    };
  }

  void remove(int id) {
    Optional.ofNullable(handles.remove(id)).ifPresent(WatchpointHandle::remove);
  }

  List<Integer> triggeredBy(WaveHandle wave) {
    if (handles.isEmpty()) {
      return List.of();
    }
    List<WatchpointHandle> triggered = wave.triggeredWatchpoints();
    return handles.keySet().stream().filter(id -> triggered.contains(handles.get(id))).toList();
  }
}
