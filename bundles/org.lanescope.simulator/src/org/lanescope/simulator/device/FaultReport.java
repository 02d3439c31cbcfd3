package org.lanescope.simulator.device;

import java.util.List;
import org.lanescope.core.Dim3;
import org.lanescope.core.Fault;
import org.lanescope.core.StopReason;

/**
 * A fault that is delivered to the program.
 *
 * @param kernel the kernel's symbol name
 * @param pc the global address of the instruction
 * @param returnAddresses of the calls that the wave was inside, innermost first
 * @param workItem within the workgroup, for the first lane that caused the fault
 */
public record FaultReport(
    StopReason reason,
    Fault fault,
    String kernel,
    long pc,
    List<Long> returnAddresses,
    Dim3 workgroup,
    Dim3 workItem) {}
