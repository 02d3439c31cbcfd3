package org.lanescope.dbgapi.live;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.HostImage;
import org.lanescope.core.HostDebugging;
import org.lanescope.dbgapi.gdb.GdbStub;

/** Runs a stub on the thread that traces a process, and looks at the process while GDB waits. */
final class GdbService implements HostDebugging, GdbControl.Observer {
  /** The host's events come with no descriptor to wait on, so look often while there are some. */
  private static final Duration LONGEST_WAIT = Duration.ofMillis(5);

  private final HostProcess host;
  private final LaunchProbes probes;
  private final GdbControl control;
  private final GdbStub stub;
  private Set<Module> known;
  private volatile @Nullable Listener listener;
  private volatile @Nullable Executor tracer;
  private boolean lookPlanned;

  /** Call it on the tracing thread, while the process is held. */
  GdbService(HostProcess host, CallGate gate, @Nullable Executor ownThread) {
    this.host = host;
    tracer = ownThread;
    probes = new LaunchProbes(host);
    control = new GdbControl(host, probes, gate, this);
    stub = new GdbStub(control, bytes -> listener().send(bytes));
    known = Set.copyOf(modules());
    host.oversee(control);
  }

  @Override
  public void serve(Listener newListener, Executor targetThread) {
    listener = newListener;
    tracer = Objects.requireNonNullElse(tracer, targetThread);
  }

  private Listener listener() {
    return Objects.requireNonNull(listener);
  }

  private Executor tracer() {
    return Objects.requireNonNull(tracer);
  }

  @Override
  public void receive(byte[] bytes) {
    post(() -> stub.receive(bytes));
  }

  @Override
  public void dismiss() {
    post(this::close);
  }

  /** For the tracing thread. */
  void close() {
    stub.close();
  }

  @Override
  public void proceed() {
    post(control::proceed);
  }

  private void post(Runnable task) {
    tracer()
        .execute(
            () -> {
              host.expectEvents();
              task.run();
              look();
            });
  }

  private void look() {
    if (stub.isWaiting()) {
      host.poll();
      stub.reportHalt();
    }
    if (stub.isWaiting() && !lookPlanned) {
      lookPlanned = true;
      Duration wait = host.isLively() ? HostProcess.MOMENT : LONGEST_WAIT;
      CompletableFuture.delayedExecutor(wait.toNanos(), TimeUnit.NANOSECONDS, tracer())
          .execute(
              () -> {
                lookPlanned = false;
                look();
              });
    }
  }

  @Override
  public List<Module> modules() {
    return new ProcFiles(host.pid()).modules();
  }

  @Override
  public List<KernelCall> kernelCalls() {
    return probes.calls();
  }

  /** GDB has a breakpoint of its own in the loader, so it halts the process at each library. */
  @Override
  public void mayHaveLoaded() {
    List<Module> now = modules();
    List<HostImage> loaded =
        now.stream()
            .filter(module -> !known.contains(module))
            .map(HostImage::open)
            .flatMap(Optional::stream)
            .toList();
    known = Set.copyOf(now);
    loaded.forEach(probes::plantIn);
    if (loaded.stream().anyMatch(HostImage::hasDebugInfo)) {
      control.pause();
      listener().libraryLoaded();
    }
  }

  @Override
  public void killing() {
    listener().killing();
  }

  @Override
  public void ended() {
    stub.reportHalt();
  }
}
