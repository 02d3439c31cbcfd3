package org.lanescope.core;

/** The accesses that a watchpoint stops at. */
public enum MemoryAccess {
  WRITE,
  READ,
  ANY
}
