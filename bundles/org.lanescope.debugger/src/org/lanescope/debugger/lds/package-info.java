/**
 * Where a kernel's {@code __shared__} variables are. Upstream clang does not say, so its layout is
 * worked out again and checked. Uses core, codeobject and the package code.
 */
@NullMarked
package org.lanescope.debugger.lds;

import org.jspecify.annotations.NullMarked;
