package org.lanescope.cli;

import org.lanescope.debugger.Backend;
import org.lanescope.isa.IsaDisassembler;
import org.lanescope.simulator.host.SimulatedProgram;

/** The targets that programs can run on. */
final class Backends {
  private Backends() {}

  static Backend simulator() {
    return new Backend(SimulatedProgram::start, IsaDisassembler::of);
  }
}
