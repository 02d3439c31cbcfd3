/**
 * The driver rig: a process that plays the kernel driver, the GPUs with their trap handler, and the
 * ROCm runtime, so that tests can run the real ROCdbgapi without hardware. The simulator executes
 * the waves, in memory that is shared with the debuggee. {@code releng/rig} builds it.
 */
package org.lanescope.rig;
