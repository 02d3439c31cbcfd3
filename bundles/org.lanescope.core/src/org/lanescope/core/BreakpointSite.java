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
   * Before the instruction in which a check first finds a bug at some source line. The check is on
   * for as long as such a breakpoint is enabled.
   */
  record AtFinding(CheckKind kind) implements BreakpointSite {
    @Override
    public String toString() {
      return "check " + kind.label();
    }
  }

  /**
   * After an access to memory: a watchpoint. The expression is evaluated once, when it is set, and
   * it ends with the run, as addresses do.
   *
   * @param bytes 0 to watch what the expression names; else so many bytes from where it points
   * @param scope whose variables the expression names, and whose LDS
   */
  record AtMemory(String expression, int bytes, MemoryAccess access, @Nullable Focus scope)
      implements BreakpointSite {
    @Override
    public String toString() {
      return expression;
    }
  }
}
