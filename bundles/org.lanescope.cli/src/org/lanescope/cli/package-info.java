/**
 * The engine's entry point, the {@code lanescope} command. It alone picks a target and wires it to
 * the debugger. May use every bundle of the engine.
 */
@NullMarked
package org.lanescope.cli;

import org.jspecify.annotations.NullMarked;
