/**
 * The "AMD GPU Application" launch type: reads a configuration, starts an engine as a child
 * process, and hands it to a session. Uses dsf and CDT, and none of the engine's classes.
 */
@NullMarked
package org.lanescope.launch;

import org.jspecify.annotations.NullMarked;
