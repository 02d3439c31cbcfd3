/**
 * The binding of AMD's ROCdbgapi: a {@link org.lanescope.dbgapi.binding.Library} and a type for
 * each kind of its handles. A call that fails throws {@link
 * org.lanescope.dbgapi.binding.DbgapiException}. May use the bundle {@code core}.
 */
@NullMarked
package org.lanescope.dbgapi.binding;

import org.jspecify.annotations.NullMarked;
