package org.lanescope.debugger;

import java.util.function.Function;
import org.lanescope.core.Disassembler;
import org.lanescope.core.Program;
import org.lanescope.core.ProgramLaunch;

/**
 * What the engine's entry point wires in: where programs run, and what decodes their code.
 *
 * @param starter starts a program, held, or throws {@link LanescopeException}
 */
public record Backend(
    Function<ProgramLaunch, Program> starter, Disassembler.Provider disassemblers) {}
