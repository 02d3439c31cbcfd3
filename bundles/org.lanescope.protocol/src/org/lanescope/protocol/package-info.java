/**
 * The {@code lanescope/*} requests and events between the IDE and the engine, in the framing of the
 * Debug Adapter Protocol. They are private: both ends are always the same version. Uses core and
 * LSP4J.
 */
@NullMarked
package org.lanescope.protocol;

import org.jspecify.annotations.NullMarked;
