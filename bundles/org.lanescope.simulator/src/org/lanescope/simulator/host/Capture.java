package org.lanescope.simulator.host;

import java.util.ArrayList;
import java.util.List;

/** The work that has been given to a stream, and to those that joined it, since a capture began. */
final class Capture {
  private final long id;
  private final HipStream origin;
  private final List<Work> work = new ArrayList<>();
  private boolean open = true;
  private boolean spoiled;

  Capture(long id, HipStream origin) {
    this.id = id;
    this.origin = origin;
  }

  long id() {
    return id;
  }

  boolean isOpen() {
    return open;
  }

  boolean isSpoiled() {
    return spoiled;
  }

  void add(Work more) {
    requireSound();
    work.add(more);
  }

  /** Gives the failure of a call that a capture forbids, after which it can only be ended. */
  HipError.Failure spoil() {
    spoiled = true;
    return HipError.STREAM_CAPTURE_UNSUPPORTED.because("The stream is being captured.");
  }

  /** The work in the order in which it was given, which honours all its dependencies. */
  List<Work> end(HipStream stream) {
    if (stream != origin) {
      throw HipError.STREAM_CAPTURE_UNMATCHED.because("The capture began in another stream.");
    }
    open = false;
    requireSound();
    return work;
  }

  private void requireSound() {
    if (spoiled) {
      throw HipError.STREAM_CAPTURE_INVALIDATED.because("A call failed during the capture.");
    }
  }
}
