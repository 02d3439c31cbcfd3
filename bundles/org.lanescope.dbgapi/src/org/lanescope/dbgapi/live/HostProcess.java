package org.lanescope.dbgapi.live;

import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.LanescopeException;

/**
 * A traced process, all of whose threads run or are held together. Signals are passed on and forked
 * children are let go. A thread that hits a trap or execs stays stopped until it has been seen to.
 */
final class HostProcess {
  static final Duration MOMENT = Duration.ofNanos(100_000);

  /** A thread that takes longer is deep in the kernel, and stops before it runs any of its code. */
  private static final Duration STOP_PATIENCE = Duration.ofSeconds(3);

  private static final Duration STRAY_INTERVAL = Duration.ofMillis(200);
  private static final Duration LIVELY = Duration.ofMillis(20);
  private static final int EVENT_FORK = 1;
  private static final int EVENT_CLONE = 3;
  private static final int EVENT_EXEC = 4;
  private static final int EVENT_STOP = 128;

  /** A thread whose pc is on a trap that it has hit. */
  record Hit(int thread, long address) {}

  /** A debugger of the host's code, which has the last word on how threads move. */
  interface Overseer {
    /** Resumes or steps a thread that nothing else holds, or leaves it stopped. */
    void move(Tracee thread);

    /** Returns whether it has seen to the signal for which a thread has stopped. */
    boolean take(Tracee thread, int signal);

    void imageReplaced();

    void ended();
  }

  private final int pid;
  private final ProcFiles files;
  private final Map<Integer, Tracee> threads = new LinkedHashMap<>();
  private final Deque<Hit> hits = new ArrayDeque<>();
  private final List<ProcessHandle> children = new ArrayList<>();
  private HostMemory memory;
  private HostTraps traps;
  private Deadline strayCheck = Deadline.in(STRAY_INTERVAL);
  private Deadline calm = Deadline.in(LIVELY);
  private @Nullable Overseer overseer;
  private boolean held;
  private boolean stopping;
  private boolean execed;
  private Tracee.Report.@Nullable Ended end;

  private HostProcess(Tracee leader) {
    pid = leader.id();
    files = new ProcFiles(pid);
    threads.put(pid, leader);
    memory = new HostMemory(pid);
    traps = new HostTraps(memory);
  }

  /** Traces every thread of a process, which goes on running. */
  static HostProcess seize(int pid, boolean diesWithTracer) {
    Tracee leader = new Tracee(pid);
    int error = leader.seize(diesWithTracer);
    if (error != 0) {
      throw new LanescopeException(
          "Cannot trace process %d: %s.".formatted(pid, Libc.describeError(error))
              + (error == Libc.EPERM ? " " + PtraceScope.ofSystem().cure() : ""));
    }
    HostProcess process = new HostProcess(leader);
    // Until it is seized, a thread can make others unseen.
    boolean found = true;
    while (found) {
      found = false;
      for (int id : process.files.numbersIn("task")) {
        Tracee thread = new Tracee(id);
        if (!process.threads.containsKey(id) && thread.seize(diesWithTracer) == 0) {
          process.threads.put(id, thread);
          found = true;
        }
      }
    }
    return process;
  }

  int pid() {
    return pid;
  }

  HostMemory memory() {
    return memory;
  }

  HostTraps traps() {
    return traps;
  }

  List<Tracee> threads() {
    return List.copyOf(threads.values());
  }

  Optional<Tracee> thread(int id) {
    return Optional.ofNullable(threads.get(id));
  }

  void oversee(@Nullable Overseer newOverseer) {
    overseer = newOverseer;
  }

  /** Whether something has happened lately, so that more is likely to. */
  boolean isLively() {
    return !calm.hasPassed();
  }

  void expectEvents() {
    calm = Deadline.in(LIVELY);
  }

  Optional<Tracee.Report.Ended> end() {
    return Optional.ofNullable(end);
  }

  /** Whether it has become another program since the last time. The old traps are then gone. */
  boolean takeExec() {
    boolean happened = execed;
    execed = false;
    return happened;
  }

  boolean hasExeced() {
    return execed;
  }

  Optional<Hit> firstHit() {
    return Optional.ofNullable(hits.peek());
  }

  /** Takes in what the threads report, and returns whether there was anything. */
  boolean poll() {
    boolean any = false;
    for (Tracee thread : List.copyOf(threads.values())) {
      Tracee.Report report = thread.poll().orElse(null);
      if (report != null) {
        any = true;
        expectEvents();
        take(thread, report);
      }
    }
    if (strayCheck.hasPassed()) {
      reapStrays();
    }
    return any;
  }

  /** A thread made as the process died is never announced, and until reaped it holds up the end. */
  private void reapStrays() {
    strayCheck = Deadline.in(STRAY_INTERVAL);
    for (int id : files.numbersIn("task")) {
      if (!threads.containsKey(id) && new ProcFiles(id).hasEnded()) {
        new Tracee(id).poll();
      }
    }
  }

  private void take(Tracee thread, Tracee.Report report) {
    if (report instanceof Tracee.Report.Stopped(int signal, int event)) {
      stopped(thread, signal, event);
      if (!held && !stopping) {
        resumeIfFree(thread);
      }
      return;
    }
    threads.remove(thread.id());
    hits.removeIf(hit -> hit.thread() == thread.id());
    if (thread.id() == pid) {
      end =
          report instanceof Tracee.Report.Ended ended
              ? ended
              : new Tracee.Report.Ended(0, Libc.SIGKILL);
      if (overseer != null) {
        overseer.ended();
      }
    }
  }

  private void stopped(Tracee thread, int signal, int event) {
    switch (event) {
      case EVENT_FORK, EVENT_CLONE -> adopt(thread.offspring());
      case EVENT_EXEC -> replaceImage();
      case EVENT_STOP -> {
        if ((overseer != null || traps.wasEverPlanted(thread.pc() - 1))
            && thread.hasPendingTrap()) {
          // The interrupt overtook the trap's signal, which would kill the program after a detach.
          thread.resume();
        } else if (signal != Tracee.SIGTRAP) {
          thread.markSuspendedByJobControl();
        }
      }
      default -> signalled(thread, signal);
    }
  }

  private void signalled(Tracee thread, int signal) {
    if (overseer != null && overseer.take(thread, signal)) {
      return;
    }
    long address = thread.pc() - 1;
    if (signal == Tracee.SIGTRAP && traps.wasEverPlanted(address)) {
      thread.setPc(address);
      hits.add(new Hit(thread.id(), address));
    } else {
      thread.passOn(signal);
    }
  }

  private void adopt(int id) {
    if (id == 0) {
      return;
    }
    Tracee offspring = new Tracee(id);
    if (Files.exists(files.path("task/" + id))) {
      threads.putIfAbsent(id, offspring);
    } else if (offspring.await(STOP_PATIENCE).orElse(null) instanceof Tracee.Report.Stopped) {
      try (HostMemory copy = new HostMemory(id)) {
        traps.liftAllIn(copy);
      } catch (LanescopeException _) {
        // It was killed before it ran.
      }
      children.removeIf(child -> !child.isAlive());
      ProcessHandle.of(id).ifPresent(children::add);
      offspring.detach();
    }
  }

  private void replaceImage() {
    execed = true;
    hits.clear();
    threads.keySet().retainAll(Set.of(pid));
    memory.close();
    memory = new HostMemory(pid);
    traps = new HostTraps(memory);
    if (overseer != null) {
      overseer.imageReplaced();
    }
  }

  private void resumeIfFree(Tracee thread) {
    if (!thread.isStopped()
        || execed
        || hits.stream().anyMatch(hit -> hit.thread() == thread.id())) {
      return;
    }
    if (overseer == null) {
      thread.resume();
    } else {
      overseer.move(thread);
    }
  }

  void hold() {
    if (!held) {
      held = true;
      stopAll();
    }
  }

  /** Stops the threads until the next {@link #release} or {@link #resumeUnlessHeld}. */
  void stopAll() {
    stopping = true;
    running().forEach(Tracee::interrupt);
    Deadline deadline = Deadline.in(STOP_PATIENCE);
    // A main thread that has left while others go on reports nothing until the last has.
    while (running().anyMatch(thread -> thread.id() != pid || !files.hasEnded())
        && !deadline.hasPassed()) {
      if (!poll()) {
        Libc.sleep(MOMENT);
      }
    }
    stopping = false;
  }

  private Stream<Tracee> running() {
    return threads.values().stream().filter(thread -> !thread.isStopped());
  }

  void release() {
    held = false;
    resumeUnlessHeld();
  }

  void resumeUnlessHeld() {
    if (!held) {
      threads.values().forEach(this::resumeIfFree);
    }
  }

  /** Takes the thread past its trap. All are held, so that no other slips through meanwhile. */
  void pass(Hit hit) {
    hold();
    Tracee thread = threads.get(hit.thread());
    if (hits.remove(hit) && thread != null && traps.isPlanted(hit.address())) {
      stepPast(thread, hit.address());
    }
  }

  /** Executes the instruction beneath a trap. No other thread may be running. */
  void stepPast(Tracee thread, long address) {
    traps.without(address, () -> thread.withSignalsBlocked(() -> step(thread)));
  }

  private void step(Tracee thread) {
    Tracee.Report report;
    do {
      thread.step();
      report = thread.await(STOP_PATIENCE).orElse(null);
    } while (report instanceof Tracee.Report.Stopped(_, int event) && event == EVENT_STOP);
    if (report != null && !report.equals(new Tracee.Report.Stopped(Tracee.SIGTRAP, 0))) {
      take(thread, report);
    }
  }

  /** Takes in what the threads report, until the process has ended or the time is up. */
  void awaitEnd(Duration patience) {
    Deadline deadline = Deadline.in(patience);
    while (end == null && !deadline.hasPassed()) {
      if (!poll()) {
        Libc.sleep(MOMENT.multipliedBy(10));
      }
    }
  }

  void detach() {
    hold();
    traps.liftAll();
    threads.values().forEach(Tracee::detach);
    threads.clear();
    memory.close();
  }

  /** Kills the process, and with {@code family} also those that it made. */
  void kill(boolean family) {
    if (family) {
      Stream<ProcessHandle> self = end == null ? ProcessHandle.of(pid).stream() : Stream.empty();
      List<ProcessHandle> descendants =
          Stream.concat(self, children.stream().filter(ProcessHandle::isAlive))
              .flatMap(ProcessHandle::descendants)
              .toList();
      Stream.concat(children.stream(), descendants.stream())
          .forEach(ProcessHandle::destroyForcibly);
      // Orphans are in its process group, if it was given one.
      Libc.call("kill", -pid, Libc.SIGKILL);
    }
    if (end == null) {
      Libc.call("kill", pid, Libc.SIGKILL);
      awaitEnd(STOP_PATIENCE);
    }
    memory.close();
  }
}
