package org.lanescope.simulator.device;

import org.lanescope.core.Dim3;
import org.lanescope.core.Fault;
import org.lanescope.core.StopReason;

/**
 * A fault that is delivered to the program.
 *
 * @param kernel the kernel's symbol name
 * @param pc the global address of the instruction
 * @param workItem within the workgroup, for the first lane that caused the fault
 */
public record FaultReport(
    StopReason reason, Fault fault, String kernel, long pc, Dim3 workgroup, Dim3 workItem) {}
