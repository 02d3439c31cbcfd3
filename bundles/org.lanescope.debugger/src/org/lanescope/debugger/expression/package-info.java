/**
 * Parses and evaluates C++ expressions over variables, registers and memory. Text is parsed into an
 * {@code Expression}, bound to a scope as a typed {@code Term}, and evaluated in a lane to a {@code
 * Datum}, whose bytes are read only as they are shown. Uses core, the types of codeobject, and the
 * debugger's inspector and frames.
 */
@NullMarked
package org.lanescope.debugger.expression;

import org.jspecify.annotations.NullMarked;
