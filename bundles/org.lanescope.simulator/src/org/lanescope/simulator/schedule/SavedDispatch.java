package org.lanescope.simulator.schedule;

import java.util.List;
import org.lanescope.simulator.launch.Launch;

/** The state of a dispatch at one moment, but for global memory and for who may run. */
public record SavedDispatch(
    long startedWorkgroups,
    long retiredWorkgroups,
    long retiredInstructions,
    List<SavedWorkgroup> workgroups,
    Launch.Saved launch) {}
