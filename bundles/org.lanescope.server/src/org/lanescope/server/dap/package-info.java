/** Standard DAP, for other editors: a thin layer over the debugger, with waves as its threads. */
@NullMarked
package org.lanescope.server.dap;

import org.jspecify.annotations.NullMarked;
