/**
 * DWARF 4 and 5: lines, function scopes, variables and their types. Each part is read when it is
 * first needed, and damage costs only that part. It may use the ELF, binary, location and types
 * packages.
 */
@NullMarked
package org.lanescope.codeobject.dwarf;

import org.jspecify.annotations.NullMarked;
