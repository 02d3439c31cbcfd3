package org.lanescope.dbgapi.live;

import java.lang.foreign.MemorySegment;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.lanescope.dbgapi.gdb.Debuggee;

/**
 * Moves a process's threads as GDB says. The GPU side may hold them too, until GDB next resumes
 * them, and keeps its own trap in the runtime's loader.
 */
final class GdbControl implements Debuggee, HostProcess.Overseer {
  private static final int SIGINT = 2;

  /** If another halt gets in first and GDB passes over it, the interrupt is still wanted. */
  private static final Duration INTERRUPT_LIFE = Duration.ofSeconds(1);

  /** What the owner is told. */
  interface Observer {
    /** The process is about to move on from where it may have loaded a library. */
    void mayHaveLoaded();

    void killing();

    void ended();
  }

  private final HostProcess host;
  private final LaunchProbes probes;
  private final CallGate gate;
  private final Observer observer;
  private final DebugRegisters watchpoints = new DebugRegisters();
  private final Set<Long> breakpoints = new HashSet<>();
  private final List<Halt> halts = new ArrayList<>();
  private final List<HostProcess.Hit> probeHits = new ArrayList<>();
  private Set<Integer> passedSignals = Set.of();

  /** None while GDB has the process stopped. */
  private List<Action> actions = List.of();

  private Deadline interruptEnds = Deadline.in(Duration.ZERO);
  private boolean interrupted;
  private boolean paused;
  private boolean mayHaveLoaded;

  GdbControl(HostProcess host, LaunchProbes probes, CallGate gate, Observer observer) {
    this.host = host;
    this.probes = probes;
    this.gate = gate;
    this.observer = observer;
  }

  @Override
  public int pid() {
    return host.pid();
  }

  @Override
  public List<Integer> threads() {
    return host.threads().stream().map(Tracee::id).toList();
  }

  @Override
  public Optional<byte[]> read(int thread, ThreadData data) {
    return host.thread(thread).flatMap(found -> found.read(data));
  }

  @Override
  public boolean write(int thread, ThreadData data, byte[] bytes) {
    return host.thread(thread).filter(found -> found.write(data, bytes)).isPresent();
  }

  @Override
  public byte[] readMemory(long address, int length) {
    byte[] bytes = new byte[length];
    int count = (int) host.memory().read(address, MemorySegment.ofArray(bytes));
    host.traps().hideIn(address, bytes);
    return Arrays.copyOf(bytes, count);
  }

  @Override
  public boolean writeMemory(long address, byte[] bytes) {
    return host.traps().writeBeneath(address, bytes);
  }

  @Override
  public boolean insert(Point point) {
    if (point.kind() != Point.Kind.TRAP) {
      return watchpoints.insert(point);
    }
    long address = point.address();
    return breakpoints.contains(address)
        || (host.traps().plant(address) || host.traps().isForeign(address))
            && breakpoints.add(address);
  }

  @Override
  public void remove(Point point) {
    if (point.kind() != Point.Kind.TRAP) {
      watchpoints.remove(point);
    } else if (breakpoints.remove(point.address())) {
      host.traps().lift(point.address());
    }
  }

  @Override
  public void passSignals(Set<Integer> signals) {
    passedSignals = signals;
  }

  @Override
  public void resume(List<Action> wanted) {
    actions = wanted;
    interrupted &= !interruptEnds.hasPassed();
    for (Tracee thread : host.threads()) {
      actionOf(thread.id()).map(Action::signal).filter(sent -> sent != 0).ifPresent(thread::passOn);
    }
    if (mayHaveLoaded) {
      mayHaveLoaded = false;
      observer.mayHaveLoaded();
    }
    go();
  }

  /** Keeps the threads from moving, whatever GDB says, until {@link #proceed}. */
  void pause() {
    paused = true;
  }

  void proceed() {
    paused = false;
    go();
  }

  private void go() {
    if (!paused && !actions.isEmpty()) {
      gate.open();
      host.release();
    }
  }

  @Override
  public void interrupt() {
    interrupted = true;
    interruptEnds = Deadline.in(INTERRUPT_LIFE);
  }

  private Optional<Action> actionOf(int thread) {
    return actions.stream()
        .filter(action -> action.thread() == thread || action.thread() == ALL_THREADS)
        .findFirst();
  }

  private boolean isStepping(int thread) {
    return actionOf(thread).filter(Action::steps).isPresent();
  }

  /** GDB expects none from a thread that it has left stopped. It waits most for its step. */
  private Optional<Halt> nextHalt() {
    return halts.stream()
        .filter(halt -> halt instanceof Halt.Execed || actionOf(halt.thread()).isPresent())
        .filter(halt -> host.thread(halt.thread()).isPresent())
        .min(Comparator.comparing(halt -> !isStepping(halt.thread())));
  }

  @Override
  public Optional<Halt> takeHalt() {
    if (host.end().isEmpty()) {
      passProbes();
      if (!interrupted && nextHalt().isEmpty()) {
        return Optional.empty();
      }
      gate.close();
      host.stopAll();
    }
    Halt halt = end().or(this::nextHalt).orElseGet(this::takeInterrupt);
    actions = List.of();
    mayHaveLoaded |= halt instanceof Halt.Reached;
    // A thread that has hit a trap is put back before it, and hits it again if it is still there.
    probeHits.clear();
    halts.remove(halt);
    halts.removeIf(
        other ->
            other instanceof Halt.Stepped
                || other instanceof Halt.Reached(_, Point point)
                    && point.kind() == Point.Kind.TRAP);
    return Optional.of(halt);
  }

  private Optional<Halt> end() {
    return host.end().map(end -> new Halt.Ended(pid(), end.code(), end.signal()));
  }

  private Halt takeInterrupt() {
    interrupted = false;
    int thread =
        host.threads().stream()
            .filter(each -> each.isStopped() && actionOf(each.id()).isPresent())
            .map(Tracee::id)
            .findFirst()
            .orElse(pid());
    return new Halt.Signalled(thread, SIGINT);
  }

  private void passProbes() {
    if (probeHits.isEmpty()) {
      return;
    }
    host.stopAll();
    for (HostProcess.Hit hit : List.copyOf(probeHits)) {
      host.thread(hit.thread()).ifPresent(thread -> passProbe(thread, hit.address()));
    }
    probeHits.clear();
    host.resumeUnlessHeld();
  }

  private void passProbe(Tracee thread, long address) {
    probes.record(thread, address);
    host.stepPast(thread, address);
    stepped(thread);
  }

  @Override
  public void move(Tracee thread) {
    Action action = actionOf(thread.id()).orElse(null);
    if (action == null || paused || interrupted || !probeHits.isEmpty() || nextHalt().isPresent()) {
      return;
    }
    watchpoints.applyTo(thread);
    if (action.steps()) {
      thread.step();
    } else {
      thread.resume();
    }
  }

  @Override
  public boolean take(Tracee thread, int signal) {
    Tracee.TrapCause cause = signal == Tracee.SIGTRAP ? thread.trapCause() : Tracee.TrapCause.OTHER;
    long before = thread.pc() - 1;
    if (cause == Tracee.TrapCause.INSTRUCTION
        && (breakpoints.contains(before) || host.traps().wasEverPlanted(before))) {
      return takeTrap(thread, before);
    }
    if (cause == Tracee.TrapCause.STEP_OR_WATCH) {
      watchpoints
          .takeTriggered(thread)
          .ifPresentOrElse(
              point -> halts.add(new Halt.Reached(thread.id(), point)), () -> stepped(thread));
    } else if (passedSignals.contains(signal) && !isStepping(thread.id())) {
      thread.passOn(signal);
    } else {
      halts.add(new Halt.Signalled(thread.id(), signal));
    }
    return true;
  }

  /** GDB lifts its own trap to move on, and the thread then hits any other at that address. */
  private boolean takeTrap(Tracee thread, long address) {
    if (breakpoints.contains(address)) {
      halts.add(new Halt.Reached(thread.id(), new Point(Point.Kind.TRAP, address, 1)));
    } else if (probes.isAt(address)) {
      probeHits.add(new HostProcess.Hit(thread.id(), address));
    } else if (host.traps().isPlanted(address)) {
      return false;
    }
    thread.setPc(address);
    return true;
  }

  private void stepped(Tracee thread) {
    long pc = thread.pc();
    actionOf(thread.id())
        .filter(action -> action.steps() && (pc < action.from() || pc >= action.to()))
        .ifPresent(_ -> halts.add(new Halt.Stepped(thread.id())));
  }

  @Override
  public void imageReplaced() {
    breakpoints.clear();
    watchpoints.removeAll();
    probes.forget();
    probeHits.clear();
    halts.clear();
    halts.add(new Halt.Execed(pid()));
    mayHaveLoaded = true;
  }

  @Override
  public void ended() {
    observer.ended();
  }

  @Override
  public void kill() {
    observer.killing();
    if (host.end().isEmpty()) {
      Libc.call("kill", pid(), Libc.SIGKILL);
    }
  }

  @Override
  public void release() {
    if (host.end().isEmpty()) {
      host.stopAll();
      breakpoints.forEach(host.traps()::lift);
      probes.liftAll();
      watchpoints.removeAll();
      host.threads().forEach(watchpoints::applyTo);
      for (Halt halt : halts) {
        if (halt instanceof Halt.Signalled(int thread, int signal)) {
          host.thread(thread).ifPresent(found -> found.passOn(signal));
        }
      }
      host.oversee(null);
      host.release();
    }
    gate.open();
  }
}
