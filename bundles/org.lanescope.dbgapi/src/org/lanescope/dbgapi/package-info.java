/**
 * GPU state as AMD's ROCdbgapi reads it: {@link org.lanescope.dbgapi.ProcessView} for any attached
 * process, and the search for its code objects. May use the bundles {@code core}, {@code
 * codeobject} and {@code corefile}.
 */
@NullMarked
package org.lanescope.dbgapi;

import org.jspecify.annotations.NullMarked;
