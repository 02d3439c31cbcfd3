package org.lanescope.dbgapi;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;

/** Gives each of the library's handles a number for the user when it is first seen. */
final class Numbering<H> {
  private final LongSupplier next;
  private final Map<H, Long> numbers = new HashMap<>();

  /** Counts from 1. */
  Numbering() {
    this(new AtomicLong()::incrementAndGet);
  }

  Numbering(LongSupplier next) {
    this.next = next;
  }

  long of(H handle) {
    return numbers.computeIfAbsent(handle, _ -> next.getAsLong());
  }

  void retain(Collection<H> handles) {
    numbers.keySet().retainAll(new HashSet<>(handles));
  }
}
