package org.lanescope.core;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executor;

/**
 * The host side of a program, served to one GDB in its remote protocol. The host stands still from
 * its first instruction until GDB resumes it, or is dismissed. Any thread may call these methods.
 */
public interface HostDebugging {
  /**
   * Begins to serve. Call it before the others.
   *
   * @param targetThread runs tasks on the thread that started the program
   */
  void serve(Listener listener, Executor targetThread);

  /** Takes the next bytes that GDB has sent. */
  void receive(byte[] bytes);

  /** Takes GDB's breakpoints out, and lets the host run without it from now on. */
  void dismiss();

  /** Lets the host go on after {@link Listener#libraryLoaded}. */
  void proceed();

  /** The executable and the libraries that are loaded now. */
  List<Module> modules();

  /** The places that have launched kernels. */
  List<KernelCall> kernelCalls();

  /** Hears the host side, on the thread that traces it. */
  interface Listener {
    /** Bytes for GDB. */
    void send(byte[] bytes);

    /** Code with debug information has been loaded. None of it runs before {@link #proceed}. */
    void libraryLoaded();

    /** GDB is about to kill the program. */
    void killing();
  }

  /** A file of host code, and the addresses of its executable part. */
  record Module(Path file, long start, long end) {
    public boolean contains(long address) {
      return address >= start && address < end;
    }
  }

  /**
   * A call that launches a kernel.
   *
   * @param caller its return address
   * @param handle the address of the host's symbol for the kernel, or 0 if the call has none
   * @param workgroups unknown if the call does not tell, or if it has varied
   */
  record KernelCall(long caller, long handle, Dim3 workgroups, Age age) {}

  /** What a thread has done since it last made a call. */
  enum Age {
    /** It has launched nothing else. */
    LATEST,
    /** It has launched something else. */
    EARLIER,
    /** It has waited for its current GPU to be idle, and then launched something else. */
    AWAITED
  }
}
