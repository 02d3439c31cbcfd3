package org.lanescope.core;

import java.nio.file.Path;

/** A target that can save its state as a GPU core file. */
public interface CoreWriting {
  /**
   * Writes the core while everything is held. The file appears whole or not at all.
   *
   * @throws LanescopeException if it cannot be written
   */
  void writeCore(Path file);
}
