/** The presentation model of the Execution Mask view. Uses nothing of Eclipse. */
@NullMarked
package org.lanescope.ui.presentation.mask;

import org.jspecify.annotations.NullMarked;
