package org.lanescope.dbgapi.live;

import static java.util.Map.entry;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.lanescope.codeobject.HostImage;
import org.lanescope.codeobject.elf.Symbol;
import org.lanescope.core.Dim3;
import org.lanescope.core.HostDebugging.Age;
import org.lanescope.core.HostDebugging.KernelCall;
import org.lanescope.dbgapi.gdb.Debuggee.ThreadData;

/**
 * Traps on the HIP runtime's launch functions, which note who calls them. A launch with {@code
 * <<<…>>>} comes from a stub, but its line first calls the runtime itself, for the configuration.
 */
final class LaunchProbes {
  private enum Role {
    CONFIGURES,
    LAUNCHES_CONFIGURED,
    LAUNCHES_HANDLE,
    LAUNCHES_FUNCTION,
    LAUNCHES_OTHERWISE,
    WAITS
  }

  private static final Map<String, Role> ROLES =
      Map.ofEntries(
          entry("__hipPushCallConfiguration", Role.CONFIGURES),
          entry("hipLaunchKernel", Role.LAUNCHES_CONFIGURED),
          entry("hipLaunchCooperativeKernel", Role.LAUNCHES_HANDLE),
          entry("hipExtLaunchKernel", Role.LAUNCHES_HANDLE),
          entry("hipModuleLaunchKernel", Role.LAUNCHES_FUNCTION),
          entry("hipModuleLaunchCooperativeKernel", Role.LAUNCHES_FUNCTION),
          entry("hipExtModuleLaunchKernel", Role.LAUNCHES_OTHERWISE),
          entry("hipHccModuleLaunchKernel", Role.LAUNCHES_OTHERWISE),
          entry("hipGraphLaunch", Role.LAUNCHES_OTHERWISE),
          entry("hipDeviceSynchronize", Role.WAITS));

  // Offsets in user_regs_struct.
  private static final int RCX = 88;
  private static final int RDX = 96;
  private static final int RSI = 104;
  private static final int RDI = 112;
  private static final int RSP = 152;

  private record Site(long caller, long handle) {}

  /** What one thread has launched. */
  private static final class History {
    private final Deque<Long> configuredAt = new ArrayDeque<>();
    private final Map<Site, KernelCall> calls = new LinkedHashMap<>();
    private boolean waited;

    void add(long caller, long handle, Dim3 workgroups) {
      calls.replaceAll(
          (_, old) ->
              new KernelCall(
                  old.caller(),
                  old.handle(),
                  old.workgroups(),
                  waited || old.age() == Age.AWAITED ? Age.AWAITED : Age.EARLIER));
      waited = false;
      Site site = new Site(caller, handle);
      KernelCall old = calls.get(site);
      boolean varies = old != null && !old.workgroups().equals(workgroups);
      calls.put(
          site, new KernelCall(caller, handle, varies ? Dim3.UNKNOWN : workgroups, Age.LATEST));
    }
  }

  private final HostProcess host;
  private final Map<Long, Role> planted = new HashMap<>();
  private final Map<Integer, History> histories = new LinkedHashMap<>();

  LaunchProbes(HostProcess host) {
    this.host = host;
  }

  /** Does nothing unless this is a HIP runtime. */
  void plantIn(HostImage image) {
    if (!image.module().file().getFileName().toString().startsWith("libamdhip64.")) {
      return;
    }
    for (Symbol symbol : image.readSymbols()) {
      // A function may have a form for per-thread streams, and one with C++ linkage.
      Role role = ROLES.get(symbol.name().replaceAll("_spt$|^_Z24|P18ihipModuleSymbol.*", ""));
      long address = image.bias() + symbol.address();
      if (role != null && !isAt(address) && host.traps().plant(address)) {
        planted.put(address, role);
      }
    }
  }

  boolean isAt(long address) {
    return planted.containsKey(address);
  }

  /** Notes the call of a thread that is at one of the traps. */
  synchronized void record(Tracee thread, long address) {
    Role role = planted.get(address);
    byte[] general = thread.read(ThreadData.GENERAL_REGISTERS).orElse(null);
    if (role == null || general == null) {
      return;
    }
    ByteBuffer registers = ByteBuffer.wrap(general).order(ByteOrder.LITTLE_ENDIAN);
    long caller =
        host.memory()
            .bytesAt(registers.getLong(RSP), Long.BYTES)
            .map(ByteBuffer::getLong)
            .orElse(0L);
    History history = histories.computeIfAbsent(thread.id(), _ -> new History());
    int first = registers.getInt(RSI);
    int second = registers.getInt(RDX);
    Dim3 packed = new Dim3(first, registers.getInt(RSI + Integer.BYTES), second);
    switch (role) {
      case CONFIGURES -> history.configuredAt.push(caller);
      case LAUNCHES_CONFIGURED ->
          history.add(
              history.configuredAt.isEmpty() ? caller : history.configuredAt.pop(),
              registers.getLong(RDI),
              packed);
      case LAUNCHES_HANDLE -> history.add(caller, registers.getLong(RDI), packed);
      case LAUNCHES_FUNCTION ->
          history.add(caller, 0, new Dim3(first, second, registers.getInt(RCX)));
      case LAUNCHES_OTHERWISE -> history.add(caller, 0, Dim3.UNKNOWN);
      case WAITS -> history.waited = true;
    }
  }

  /** For any thread. */
  synchronized List<KernelCall> calls() {
    return histories.values().stream().flatMap(each -> each.calls.values().stream()).toList();
  }

  void liftAll() {
    planted.keySet().forEach(host.traps()::lift);
    forget();
  }

  /** What was noted would mislead once later calls go unseen. */
  synchronized void forget() {
    planted.clear();
    histories.clear();
  }
}
