/**
 * GDB's remote serial protocol, all-stop, for one x86-64 Linux process. It knows packets and their
 * encodings, and leaves ptrace to a {@link org.lanescope.dbgapi.gdb.Debuggee}.
 */
@NullMarked
package org.lanescope.dbgapi.gdb;

import org.jspecify.annotations.NullMarked;
