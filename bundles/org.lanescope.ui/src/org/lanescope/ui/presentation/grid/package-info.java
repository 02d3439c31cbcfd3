/** Grids of typed cells: their formats, marks and CSV. Uses nothing of Eclipse. */
@NullMarked
package org.lanescope.ui.presentation.grid;

import org.jspecify.annotations.NullMarked;
