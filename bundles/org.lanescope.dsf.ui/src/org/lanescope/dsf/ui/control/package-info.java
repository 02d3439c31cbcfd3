/**
 * What the workbench adds for running a GPU program: breakpoint filters, scheduling, going to a
 * work-item, and the editor's count of lanes. Uses the session and its run control.
 */
@NullMarked
package org.lanescope.dsf.ui.control;

import org.jspecify.annotations.NullMarked;
