/**
 * Reads C++ symbols of the Itanium ABI, and spells them as llvm-cxxfilt does. The parsers follow
 * the ABI's grammar and build a tree, since a later part of a symbol can decide how an earlier one
 * reads.
 */
@NullMarked
package org.lanescope.codeobject.names;

import org.jspecify.annotations.NullMarked;
