/** The controls that paint presentation models. They know no session and no engine. */
@NullMarked
package org.lanescope.ui.widgets;

import org.jspecify.annotations.NullMarked;
