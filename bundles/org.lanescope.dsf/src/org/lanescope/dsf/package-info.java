/**
 * A debug session as the IDE sees it: the connection to an engine, the last stop and the one focus.
 * Uses core, protocol and CDT's DSF, and no SWT.
 */
@NullMarked
package org.lanescope.dsf;

import org.jspecify.annotations.NullMarked;
