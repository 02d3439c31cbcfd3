/**
 * The Debug view's tree: GPU, dispatch, wave and frame, with summaries in place of most waves. It
 * is made from the last stop, so a step needs no request to redraw it.
 */
@NullMarked
package org.lanescope.dsf.ui.tree;

import org.jspecify.annotations.NullMarked;
