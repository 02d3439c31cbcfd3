/**
 * DWARF expressions and the locations that they describe, for upstream clang and for AMD's
 * heterogeneous extensions. State comes through {@link org.lanescope.codeobject.location.Machine}.
 * It may use core and the binary package.
 */
@NullMarked
package org.lanescope.codeobject.location;

import org.jspecify.annotations.NullMarked;
