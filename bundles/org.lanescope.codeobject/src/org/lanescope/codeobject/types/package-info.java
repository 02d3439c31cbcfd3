/** The types of a program's data, as C and C++ see them. It may use core. */
@NullMarked
package org.lanescope.codeobject.types;

import org.jspecify.annotations.NullMarked;
