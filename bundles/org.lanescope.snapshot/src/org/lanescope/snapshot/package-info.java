/**
 * Saves any target as one file, through the Ecore model in {@code model/}, and opens that file as a
 * read-only target. Uses core, codeobject and EMF.
 */
@NullMarked
package org.lanescope.snapshot;

import org.jspecify.annotations.NullMarked;
