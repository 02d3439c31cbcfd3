package org.lanescope.core;

import org.jspecify.annotations.Nullable;

/** Where the user asked to stop. It may resolve to any number of addresses as code is loaded. */
public sealed interface BreakpointSite {
  /** The file matches the recorded paths that share the longest ending with it. */
  record AtLine(SourceLine line) implements BreakpointSite {
    @Override
    public String toString() {
      return line.toString();
    }
  }

  /** After the prologue of every function with this plain or qualified name. */
  record AtFunction(String name) implements BreakpointSite {
    @Override
    public String toString() {
      return name;
    }
  }

  /** At one global address. */
  record AtAddress(long address) implements BreakpointSite {
    @Override
    public String toString() {
      return "*0x" + Long.toHexString(address);
    }
  }

  /** After the prologue of any kernel, once for each dispatch. */
  record AtKernelEntry() implements BreakpointSite {
    @Override
    public String toString() {
      return "kernel entry";
    }
  }

  /**
   * After an access to global memory: a watchpoint. It is refused by a target that has none, and
   * ends with the run, as addresses do.
   *
   * @param type a C scalar type of this size to show the value as, or null for bytes in hexadecimal
   */
  record AtMemory(long address, int size, @Nullable String type, MemoryAccess access)
      implements BreakpointSite {
    @Override
    public String toString() {
      String start = "0x" + Long.toHexString(address);
      return type == null ? size + " bytes at " + start : "*(" + type + "*)" + start;
    }
  }
}
