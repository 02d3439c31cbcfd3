package org.lanescope.debugger;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Architecture;
import org.lanescope.core.Disassembler;
import org.lanescope.core.KernelOutline;
import org.lanescope.core.KernelSource;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Program;
import org.lanescope.core.ProgramLaunch;
import org.lanescope.core.RealGpus;
import org.lanescope.core.Recording;

/**
 * What the engine's entry point wires in: where programs run, and what decodes their code.
 *
 * @param starter starts a program, held, or throws {@link LanescopeException}
 * @param kernels lists those of a file, compiling it if need be
 * @param opener opens recorded state, or throws likewise
 * @param gpus the alternative to the starter, which is the simulator's
 */
public record Backend(
    Function<ProgramLaunch, Program> starter,
    BiFunction<KernelSource, @Nullable Architecture, List<KernelOutline>> kernels,
    BiFunction<Recording, Recording.Progress, Recording.Opened> opener,
    Disassembler.Provider disassemblers,
    RealGpus gpus) {
  /** Opens a recording with nobody watching. */
  public Recording.Opened open(Recording recording) {
    return opener.apply(recording, Recording.Progress.NONE);
  }
}
