/** The presentation model of the Lanes view. Uses nothing of Eclipse. */
@NullMarked
package org.lanescope.ui.presentation.lanes;

import org.jspecify.annotations.NullMarked;
