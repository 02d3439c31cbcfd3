package org.lanescope.simulator;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Architecture;
import org.lanescope.core.CheckKind;
import org.lanescope.core.CoreWriting;
import org.lanescope.core.Detection;
import org.lanescope.core.DispatchProgress;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.ProgramExit;
import org.lanescope.core.SimulatedGpus;
import org.lanescope.core.Simulating;
import org.lanescope.core.TargetEvent;
import org.lanescope.core.WaveId;
import org.lanescope.simulator.check.Checker;
import org.lanescope.simulator.device.Device;
import org.lanescope.simulator.device.FaultReport;
import org.lanescope.simulator.device.Host;
import org.lanescope.simulator.device.Platform;
import org.lanescope.simulator.history.Recorder;
import org.lanescope.simulator.launch.Chip;
import org.lanescope.simulator.schedule.Scheduler;

/** A simulated GPU and the program that uses it, both of which run inside {@link #advance}. */
public final class SimulatedTarget extends SimulatedHistory implements Simulating, CoreWriting {
  /** Eight compute units' worth: enough to look like hardware, few enough to stop quickly. */
  public static final int DEFAULT_RESIDENT_WAVES = 256;

  /** How long one advance runs or waits, and how often the program is checked for its end. */
  private static final Duration PERIOD = Duration.ofMillis(5);

  /** How long threads run workgroups before they all stop to let the caller have its say. */
  private static final Duration SHIFT = Duration.ofMillis(50);

  /** Until Java has compiled the simulator, more threads only hinder it and each other. */
  private static final long WARM_UP_INSTRUCTIONS = 2_000_000;

  private final Host host;
  private Consumer<Optional<TargetEvent>> observer = _ -> {};
  private final int residentWaves;
  private final Deque<TargetEvent> events = new ArrayDeque<>();
  private final Platform platform = new HostPlatform();
  private final Scheduler scheduler;
  private final Checker checker;
  private final Recorder recorder;
  private @Nullable SimulatedDevice device;
  private long lastExitCheck = System.nanoTime();
  private ProgressTeller progress;

  /** Zero while waves take turns in a fixed order. */
  private int threads;

  private long helpersFrom;

  private boolean ended;
  private boolean closed;

  /**
   * Makes a target in which everything is held.
   *
   * @param residentWaves the most waves that run at once, or 0 for the default
   */
  public SimulatedTarget(Host host, int residentWaves) {
    this.host = host;
    this.residentWaves =
        residentWaves <= 0
            ? DEFAULT_RESIDENT_WAVES
            : Math.min(residentWaves, SimulatedGpus.MAX_RESIDENT_WAVES);
    scheduler = new Scheduler(events::add, this::print);
    checker = new Checker(memory, scheduler);
    progress = new ProgressTeller(scheduler, System::nanoTime, new DispatchProgress.Listener() {});
    recorder = new Recorder(scheduler, memory, platform::notice, checker::forgetDispatch);
    if (residentWaves > SimulatedGpus.MAX_RESIDENT_WAVES) {
      events.add(
          new TargetEvent.Notice(
              "The simulator keeps at most %d waves resident, not %d."
                  .formatted(SimulatedGpus.MAX_RESIDENT_WAVES, residentWaves)));
    }
  }

  /** Tells an observer of each advance and its event, before the caller hears of it. */
  public void observe(Consumer<Optional<TargetEvent>> newObserver) {
    observer = newObserver;
  }

  @Override
  public void useAllCores() {
    useThreads(Runtime.getRuntime().availableProcessors());
    helpersFrom = WARM_UP_INSTRUCTIONS;
  }

  void useThreads(int count) {
    recorder.limit(0);
    threads = count;
    scheduler.preferShifts();
  }

  /** Threads run in an order that cannot be repeated. */
  @Override
  public void limitHistory(long bytes) {
    recorder.limit(threads > 0 ? 0 : bytes);
  }

  @Override
  public void reportProgressTo(DispatchProgress.Listener listener) {
    reportProgressTo(listener, System::nanoTime);
  }

  void reportProgressTo(DispatchProgress.Listener listener, LongSupplier nanoTime) {
    progress = new ProgressTeller(scheduler, nanoTime, listener);
  }

  @Override
  public Optional<TargetEvent> advance() {
    Optional<TargetEvent> event = runUntilEvent();
    if (event.isPresent() && !(event.get() instanceof TargetEvent.WaveStopped)) {
      progress.paused();
    }
    observer.accept(event);
    return event;
  }

  private Optional<TargetEvent> runUntilEvent() {
    if (events.isEmpty() && !ended) {
      long start = System.nanoTime();
      boolean idle = !work();
      boolean more = !idle;
      while (more && events.isEmpty() && System.nanoTime() - start < PERIOD.toNanos()) {
        more = work();
      }
      if (idle || scheduler.launch().isEmpty()) {
        progress.paused();
      } else {
        progress.ran();
      }
      if (idle || start - lastExitCheck > PERIOD.toNanos()) {
        checkForExit(idle ? PERIOD : Duration.ZERO);
      }
    }
    return Optional.ofNullable(events.poll());
  }

  /** Runs one turn of a wave or of the host, or says that nothing may run. */
  private boolean work() {
    Optional<FaultReport> fault = scheduler.takeResumedFault();
    if (fault.isPresent()) {
      progress.paused();
      host.abort(fault.get());
    }
    if (recorder.isReplaying()) {
      return recorder.rerunTurn();
    }
    if (!scheduler.isHostsTurn()) {
      return threads > 0 && runShift() || scheduler.runTurn();
    }
    progress.paused();
    host.serve(platform, PERIOD);
    checkForExit(Duration.ZERO);
    return true;
  }

  private int print(long[] message) {
    progress.paused();
    return host.print(message);
  }

  private boolean runShift() {
    long end = System.nanoTime() + SHIFT.toNanos();
    boolean warm = device != null && device.interpreter().clock() >= helpersFrom;
    return scheduler.runShift(warm ? threads : 1, () -> System.nanoTime() - end > 0);
  }

  private void checkForExit(Duration patience) {
    lastExitCheck = System.nanoTime();
    Optional<ProgramExit> exit = ended ? Optional.empty() : host.awaitExit(patience);
    if (exit.isPresent()) {
      ended = true;
      scheduler.endDispatch();
      dropWaveEvents();
      events.add(new TargetEvent.Exited(exit.get()));
    }
  }

  private void dropWaveEvents() {
    events.removeIf(
        event ->
            event instanceof TargetEvent.WaveStopped || event instanceof TargetEvent.WaveExited);
  }

  @Override
  public void resumeAll() {
    scheduler.resumeAll();
  }

  @Override
  public void resume(WaveId wave) {
    scheduler.resume(require(wave));
  }

  @Override
  public void step(WaveId wave) {
    scheduler.step(require(wave));
  }

  @Override
  public void suspendAll() {
    progress.paused();
    recorder.suspending(breakpoints);
    scheduler.suspendAll();
    dropWaveEvents();
  }

  @Override
  public void check(Set<CheckKind> kinds) {
    if (checker.check(kinds)) {
      device().ifPresent(SimulatedDevice::checksChanged);
    }
  }

  @Override
  public List<Detection> detections() {
    return checker.detections();
  }

  @Override
  public List<Detection> detectionsAt(WaveId wave) {
    return recorder.isReplaying() ? List.of() : checker.detectionsAt(wave);
  }

  @Override
  public void writeCore(Path file) {
    new CoreDump(this, scheduler, memory).write(file);
  }

  @Override
  public void close() {
    if (!closed) {
      closed = true;
      progress.paused();
      ended = true;
      scheduler.endDispatch();
      events.clear();
      host.close();
      device = null;
      List.copyOf(memory.mappings()).forEach(memory::unmap);
    }
  }

  @Override
  Optional<SimulatedDevice> device() {
    return Optional.ofNullable(device);
  }

  @Override
  Scheduler scheduler() {
    return scheduler;
  }

  @Override
  Checker checker() {
    return checker;
  }

  @Override
  Recorder recorder() {
    return recorder;
  }

  private final class HostPlatform implements Platform {
    @Override
    public Device device(Architecture architecture) {
      if (device == null) {
        device =
            new SimulatedDevice(
                Chip.of(architecture),
                memory,
                breakpoints,
                scheduler,
                checker,
                residentWaves,
                this::codeChanged);
        recorder.replayOn(device.replayInterpreter());
      }
      Architecture chosen = device.chip().architecture();
      if (!chosen.equals(architecture)) {
        throw new LanescopeException(
            "The simulated GPU is a %1$s, and cannot also run %2$s. Compile all GPU code with --offload-arch=%1$s."
                .formatted(chosen, architecture));
      }
      return device;
    }

    @Override
    public void notice(String message) {
      events.add(new TargetEvent.Notice(message));
    }

    private void codeChanged() {
      if (!(events.peekLast() instanceof TargetEvent.CodeObjectsChanged)) {
        events.add(new TargetEvent.CodeObjectsChanged());
      }
    }
  }
}
