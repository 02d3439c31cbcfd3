/**
 * DWARF 4 and 5: line tables and the tree of debugging entries, from which function scopes are
 * built. It may use the ELF and binary packages.
 */
@NullMarked
package org.lanescope.codeobject.dwarf;

import org.jspecify.annotations.NullMarked;
