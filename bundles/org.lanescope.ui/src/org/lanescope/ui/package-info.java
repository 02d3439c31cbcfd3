/**
 * The GPU Debug perspective. The bundle uses core, protocol, dsf and the workbench, and imports no
 * target.
 */
@NullMarked
package org.lanescope.ui;

import org.jspecify.annotations.NullMarked;
