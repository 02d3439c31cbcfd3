package org.lanescope.simulator.check;

import org.jspecify.annotations.Nullable;
import org.lanescope.isa.Instruction;
import org.lanescope.simulator.run.Monitor;

/** Examines one instruction for the wave whose turn it is. Most need only two tests. */
final class InstructionProbe implements Monitor.Probe {
  private final Checker checker;
  private final long address;
  private final Instruction instruction;
  private final @Nullable Examination examination;

  /** The registers that it reads, as {@link PendingLoads#filter} sums them up. */
  private final long sources;

  private @Nullable Examination taintFlow;

  InstructionProbe(
      Checker checker, long address, Instruction instruction, @Nullable Examination examination) {
    this.checker = checker;
    this.address = address;
    this.instruction = instruction;
    this.examination = examination;
    sources = PendingLoads.filter(instruction.sources());
  }

  @Override
  public boolean stopsWave() {
    WaveShadow wave = checker.current();
    return (examination != null || wave.taints != null || wave.loads.mayHold(sources))
        && examine(wave);
  }

  private boolean examine(WaveShadow wave) {
    wave.pc = address;
    if (wave.loads.mayHold(sources)) {
      wave.loads.checkUse(wave, instruction);
    }
    if (wave.taints != null) {
      if (taintFlow == null) {
        taintFlow = Taints.flowOf(instruction);
      }
      taintFlow.examine(wave);
    }
    if (examination != null) {
      examination.examine(wave);
    }
    return wave.mustStop();
  }
}
