/**
 * Programs on real GPUs. The host process is traced with ptrace, on Linux for x86-64, and its waves
 * are controlled through the binding. One platform thread does both, as the driver demands.
 */
@NullMarked
package org.lanescope.dbgapi.live;

import org.jspecify.annotations.NullMarked;
