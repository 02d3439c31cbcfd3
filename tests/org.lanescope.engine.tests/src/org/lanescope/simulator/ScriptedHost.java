package org.lanescope.simulator;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.lanescope.core.ProgramExit;
import org.lanescope.simulator.device.FaultReport;
import org.lanescope.simulator.device.Host;
import org.lanescope.simulator.device.Platform;

/** A host without a process: it serves the requests that a test hands it, and then exits. */
final class ScriptedHost implements Host {
  private final Deque<Consumer<Platform>> requests = new ArrayDeque<>();
  private final List<FaultReport> faults = new ArrayList<>();
  private boolean finished;

  void request(Consumer<Platform> request) {
    requests.add(request);
  }

  List<FaultReport> faults() {
    return faults;
  }

  @Override
  public void serve(Platform platform, Duration patience) {
    if (requests.isEmpty()) {
      finished = true;
    } else {
      requests.remove().accept(platform);
    }
  }

  @Override
  public Optional<ProgramExit> awaitExit(Duration patience) {
    return finished ? Optional.of(new ProgramExit(faults.size(), null)) : Optional.empty();
  }

  @Override
  public int print(long[] message) {
    throw new AssertionError("These kernels do not print.");
  }

  @Override
  public void abort(FaultReport report) {
    faults.add(report);
  }

  @Override
  public void close() {
    requests.clear();
  }
}
