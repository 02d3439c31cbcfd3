/** The map of a dispatch's workgroups, without SWT. */
@NullMarked
package org.lanescope.ui.presentation.workgroups;

import org.jspecify.annotations.NullMarked;
