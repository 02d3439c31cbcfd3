/**
 * Reads what ROCdebug-agent and the ROCm runtimes print when a GPU faults, and offers each process
 * in it as a read-only target. It may use the vocabulary, code objects and the trap registers'
 * fields.
 */
@NullMarked
package org.lanescope.report.read;

import org.jspecify.annotations.NullMarked;
