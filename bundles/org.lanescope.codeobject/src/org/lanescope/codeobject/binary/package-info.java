/** Bounds-checked reading and unpacking of untrusted bytes. It knows no file format. */
@NullMarked
package org.lanescope.codeobject.binary;

import org.jspecify.annotations.NullMarked;
