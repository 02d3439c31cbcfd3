/**
 * The prompt of the engine's console: its history, its completion, and the focus that it shares.
 */
@NullMarked
package org.lanescope.ui.presentation.console;

import org.jspecify.annotations.NullMarked;
