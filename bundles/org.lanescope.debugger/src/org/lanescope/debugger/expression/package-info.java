/**
 * Parses and evaluates C expressions over registers and memory. Uses core and the debugger's
 * inspector.
 */
@NullMarked
package org.lanescope.debugger.expression;

import org.jspecify.annotations.NullMarked;
