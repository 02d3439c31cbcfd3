package org.lanescope.rig;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.lanescope.corefile.driver.AgentRecord;
import org.lanescope.corefile.wave.WaveLayout;
import org.lanescope.simulator.launch.Chip;

/** The GPUs and the processes that the driver knows. One lock guards all of their state. */
final class Machine {
  private static final long PATIENCE_NANOS = Duration.ofMillis(10).toNanos();
  private static final int FIRST_GPU_ID = 0x1001;
  private static final int PRECISE_MEMORY = 1 << 18;

  private final Chip chip;
  private final int gpus;
  private final List<GpuProcess> processes = new ArrayList<>();

  /** Fair, so that neither an endless kernel nor an eager debugger starves the other. */
  private final Lock lock = new ReentrantLock(true);

  private final Condition changed = lock.newCondition();
  private long lastSweep = System.nanoTime();

  Machine(Chip chip, int gpus) {
    this.chip = chip;
    this.gpus = gpus;
  }

  Chip chip() {
    return chip;
  }

  WaveLayout layout() {
    return WaveLayout.of(chip.architecture()).orElseThrow();
  }

  int gpus() {
    return gpus;
  }

  static int gpuId(int gpu) {
    return FIRST_GPU_ID + gpu;
  }

  static int gpuOf(int gpuId) {
    return gpuId - FIRST_GPU_ID;
  }

  /** As on the real chips, RDNA before gfx12 cannot report memory accesses precisely. */
  boolean hasPreciseMemory() {
    return layout() != WaveLayout.GFX1030 && layout() != WaveLayout.GFX1100;
  }

  AgentRecord agentRecord(int gpu, long exceptions) {
    int capabilities = AgentRecord.USUAL_CAPABILITIES & ~(hasPreciseMemory() ? 0 : PRECISE_MEMORY);
    return new AgentRecord(exceptions, gpuId(gpu), layout().target(), 1, 1, capabilities);
  }

  /** The process that has this id now, if the driver knows it. */
  Optional<GpuProcess> find(long pid) {
    return processes.stream()
        .filter(process -> process.image().pid() == pid && process.image().isAlive())
        .findFirst();
  }

  /** Introduces a process to the driver, unless it has ended. */
  Optional<GpuProcess> findOrAdd(long pid) {
    if (find(pid).isEmpty()) {
      ProcessImage.of(pid).ifPresent(image -> processes.add(new GpuProcess(image, gpus)));
    }
    return find(pid);
  }

  <T> T call(Supplier<T> action) {
    lock.lock();
    try {
      return action.get();
    } finally {
      changed.signalAll();
      lock.unlock();
    }
  }

  void change(Runnable action) {
    call(
        () -> {
          action.run();
          return null;
        });
  }

  /** Waits for a moment, and says whether the condition holds. */
  boolean awaitBriefly(BooleanSupplier condition) {
    return call(
        () -> {
          long left = PATIENCE_NANOS;
          while (left > 0 && !condition.getAsBoolean()) {
            left = pause(left);
          }
          return condition.getAsBoolean();
        });
  }

  /** Runs the waves of all processes, for ever. */
  void run() {
    while (true) {
      lock.lock();
      try {
        sweep();
        if (!runTurns()) {
          changed.signalAll();
          pause(PATIENCE_NANOS);
        }
      } finally {
        lock.unlock();
      }
    }
  }

  private boolean runTurns() {
    boolean ran = false;
    for (GpuProcess process : processes) {
      for (HardwareQueue queue : process.queues()) {
        ran |= queue.runTurn();
      }
    }
    return ran;
  }

  /** Notices the processes and the debuggers that have gone. */
  private void sweep() {
    if (System.nanoTime() - lastSweep < PATIENCE_NANOS) {
      return;
    }
    lastSweep = System.nanoTime();
    for (GpuProcess process : List.copyOf(processes)) {
      if (!process.image().isAlive()) {
        processes.remove(process);
        process.end();
      } else if (process.debugger().filter(Debugger::hasDied).isPresent()) {
        process.disableDebugging();
      }
    }
  }

  private long pause(long nanos) {
    try {
      return changed.awaitNanos(nanos);
    } catch (InterruptedException e) {
      throw new IllegalStateException("Nothing interrupts the rig's threads", e);
    }
  }
}
