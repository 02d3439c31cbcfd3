package org.lanescope.core;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A file with kernels in it: a code object or a program, or OpenCL C, HIP or assembly to compile.
 *
 * @param file its path where the engine runs, which may be relative to the working directory
 * @param compiler null to search for one
 * @param flags for the compiler, after Lanescope's own
 */
public record KernelSource(String file, @Nullable String compiler, List<String> flags) {}
