package org.lanescope.core;

import org.jspecify.annotations.Nullable;

/**
 * A process of the user's that might be attached to.
 *
 * @param usesGpu whether it has loaded the GPU runtime
 * @param tracer the pid of the debugger that it already has, or 0
 * @param hasDebugAgent whether it has loaded ROCdebug-agent, which keeps debuggers out
 * @param rank its rank in a job, as its launcher set it in its environment
 */
public record CandidateProcess(
    long pid,
    String command,
    boolean usesGpu,
    long tracer,
    boolean hasDebugAgent,
    @Nullable Integer rank) {}
