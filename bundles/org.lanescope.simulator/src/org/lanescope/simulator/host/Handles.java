package org.lanescope.simulator.host;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

/** The live objects of one kind that a program knows by handles. No handle is used twice. */
final class Handles<T> {
  /** A kind of object, and the error that HIP gives for a bad handle to it. */
  enum Kind {
    STREAM("stream", HipError.CONTEXT_IS_DESTROYED),
    EVENT("event", HipError.INVALID_HANDLE),
    MODULE("module", HipError.INVALID_HANDLE),
    FUNCTION("function", HipError.INVALID_HANDLE),
    POOL("memory pool", HipError.INVALID_VALUE),
    GRAPH("graph", HipError.INVALID_VALUE),
    NODE("graph node", HipError.INVALID_VALUE),
    EXECUTABLE("executable graph", HipError.INVALID_VALUE);

    private final String noun;
    private final HipError error;

    Kind(String noun, HipError error) {
      this.noun = noun;
      this.error = error;
    }
  }

  /** Each kind has its own range, far above the small numbers of HIP's built-in streams. */
  private static final int KIND_SHIFT = 36;

  private final Kind kind;
  private final Map<Long, T> objects = new HashMap<>();
  private long last;

  Handles(Kind kind) {
    this.kind = kind;
    last = (kind.ordinal() + 1L) << KIND_SHIFT;
  }

  long add(T object) {
    objects.put(++last, object);
    return last;
  }

  T get(long handle) {
    T object = objects.get(handle);
    if (object == null) {
      throw kind.error.because("The %s was never created, or is destroyed.".formatted(kind.noun));
    }
    return object;
  }

  T remove(long handle) {
    T object = get(handle);
    objects.remove(handle);
    return object;
  }

  Collection<T> all() {
    return objects.values();
  }
}
