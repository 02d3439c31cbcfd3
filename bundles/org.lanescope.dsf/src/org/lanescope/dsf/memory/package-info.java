/** The blocks that the Memory view and the Memory Browser show. Uses the services. */
@NullMarked
package org.lanescope.dsf.memory;

import org.jspecify.annotations.NullMarked;
