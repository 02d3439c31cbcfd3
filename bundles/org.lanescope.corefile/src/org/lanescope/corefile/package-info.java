/**
 * ELF core files: reading them lazily, and writing them from a GPU's state. May use the bundles
 * {@code core} and {@code codeobject}.
 */
@NullMarked
package org.lanescope.corefile;

import org.jspecify.annotations.NullMarked;
