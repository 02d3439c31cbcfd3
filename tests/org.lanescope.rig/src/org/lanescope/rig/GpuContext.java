package org.lanescope.rig;

import java.util.function.ToIntFunction;
import org.lanescope.simulator.run.Interpreter;

/** What all queues of a process share, on whichever GPU they are. */
record GpuContext(
    Machine machine,
    GpuProcess process,
    SharedMemory memory,
    Interpreter interpreter,
    ToIntFunction<long[]> printf) {}
