/**
 * The record of a dispatch, and travel in it: checkpoints, the log of turns between them, and
 * replay. It moves waves only through the {@code schedule} package.
 */
@NullMarked
package org.lanescope.simulator.history;

import org.jspecify.annotations.NullMarked;
