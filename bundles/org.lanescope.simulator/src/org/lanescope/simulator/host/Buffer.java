package org.lanescope.simulator.host;

/**
 * Memory that a program has allocated or registered.
 *
 * @param address where kernels find it
 * @param hostAddress where the process finds it, or 0 for device memory
 * @param gpu the GPU that was current when it was made
 * @param flags as the program gave them
 */
record Buffer(Kind kind, long address, long hostAddress, long size, int gpu, int flags) {
  /** Where the memory comes from. */
  enum Kind {
    DEVICE,
    PINNED,
    MANAGED,
    /** Behind a {@code __managed__} variable, so it lasts as long as its code. */
    MANAGED_VARIABLE,
    /** The program's own memory, which kernels see at another address. */
    REGISTERED
  }

  /** Whether both the process and kernels can use it. */
  boolean isShared() {
    return kind != Kind.DEVICE;
  }

  boolean isManaged() {
    return kind == Kind.MANAGED || kind == Kind.MANAGED_VARIABLE;
  }

  /** How far into the buffer a pointer of either side is. */
  long offsetOf(long pointer) {
    return pointer - (pointer >= address && pointer - address < size ? address : hostAddress);
  }
}
