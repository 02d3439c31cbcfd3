/** Drives a running workbench from a test's own thread. Shared by all workbench test bundles. */
@NullMarked
package org.lanescope.workbench.harness;

import org.jspecify.annotations.NullMarked;
