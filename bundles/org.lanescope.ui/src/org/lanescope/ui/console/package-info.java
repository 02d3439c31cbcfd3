/** The engine's console in CDT's Debugger Console view, and the colours of a program's Console. */
@NullMarked
package org.lanescope.ui.console;

import org.jspecify.annotations.NullMarked;
