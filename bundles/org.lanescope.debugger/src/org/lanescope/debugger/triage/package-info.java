/**
 * Turns stopped waves and fault messages into an answer: groups, suspect instructions and the lanes
 * that hold a bad address. It reads any target. Uses core and the debugger's inspector.
 */
@NullMarked
package org.lanescope.debugger.triage;

import org.jspecify.annotations.NullMarked;
