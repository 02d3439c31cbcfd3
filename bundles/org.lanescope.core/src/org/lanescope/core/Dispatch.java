package org.lanescope.core;

/**
 * One launch of a kernel. A log leaves its sizes {@link Dim3#UNKNOWN}, and may not know its entry,
 * which is then 0.
 *
 * @param kernelEntry the address of the kernel's first instruction
 * @param workgroups the grid, counted in workgroups
 * @param workgroupSize the work-items of one workgroup
 * @param ldsBytes the LDS of one workgroup, static and dynamic together
 */
public record Dispatch(
    DispatchId id,
    QueueId queue,
    AgentId agent,
    long kernelEntry,
    Dim3 workgroups,
    Dim3 workgroupSize,
    int ldsBytes) {
  /** The {@link #ldsBytes} of a log that is cut before the LDS. */
  public static final int UNKNOWN_LDS = -1;
}
