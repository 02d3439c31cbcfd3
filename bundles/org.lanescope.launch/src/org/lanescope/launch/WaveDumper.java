package org.lanescope.launch;

import org.eclipse.core.runtime.IProgressMonitor;
import org.lanescope.core.LanescopeException;

/** A process under an engine, which can signal it on whichever machine it runs. */
public interface WaveDumper {
  /**
   * Has the program's agent print its waves. Blocks until the signal is sent.
   *
   * @throws LanescopeException if no agent listens
   */
  void dumpWaves(IProgressMonitor monitor);
}
