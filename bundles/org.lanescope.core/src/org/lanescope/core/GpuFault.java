package org.lanescope.core;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A fault as a runtime reports it.
 *
 * @param reason in the runtime's words, such as "Page not present or supervisor privilege"
 * @param address in the faulting page; runtimes round it down
 * @param node the GPU's number as the runtime counts
 * @param kernel as it was printed, which may be mangled
 * @param details further facts as phrases, such as the grid of the dispatch
 */
public record GpuFault(
    String reason,
    @Nullable Long address,
    @Nullable Integer node,
    @Nullable String kernel,
    List<String> details) {}
