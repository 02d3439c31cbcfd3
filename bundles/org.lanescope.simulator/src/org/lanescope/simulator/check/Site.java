package org.lanescope.simulator.check;

import java.util.List;

/**
 * An instruction and the calls that led to it.
 *
 * @param callers return addresses, innermost first
 */
record Site(long pc, List<Long> callers) {}
