/**
 * The presentation model of the LDS view, which also shows global buffers. Uses nothing of Eclipse.
 */
@NullMarked
package org.lanescope.ui.presentation.memory;

import org.jspecify.annotations.NullMarked;
