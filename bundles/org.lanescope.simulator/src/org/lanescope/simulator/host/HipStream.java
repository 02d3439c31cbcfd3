package org.lanescope.simulator.host;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A stream. Its work is done as soon as it is given, unless it is captured into a graph. */
final class HipStream {
  private final int gpu;
  private final int flags;
  private final int priority;
  private @Nullable Capture capture;

  HipStream(int gpu, int flags, int priority) {
    this.gpu = gpu;
    this.flags = flags;
    this.priority = priority;
  }

  int gpu() {
    return gpu;
  }

  int flags() {
    return flags;
  }

  int priority() {
    return priority;
  }

  Optional<Capture> capture() {
    return Optional.ofNullable(capture).filter(Capture::isOpen);
  }

  void join(Capture joined) {
    capture = joined;
  }
}
