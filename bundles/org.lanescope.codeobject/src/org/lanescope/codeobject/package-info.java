/**
 * Finds GPU code objects in executables, libraries and offload bundles, and reads their kernels,
 * symbols and debug information. It may use only the core bundle.
 *
 * <p>Every address here is a virtual address of the ELF file, without a load bias.
 */
@NullMarked
package org.lanescope.codeobject;

import org.jspecify.annotations.NullMarked;
