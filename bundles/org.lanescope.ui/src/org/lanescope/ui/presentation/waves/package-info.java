/** The presentation model of the Wavefronts view. Uses nothing of Eclipse. */
@NullMarked
package org.lanescope.ui.presentation.waves;

import org.jspecify.annotations.NullMarked;
