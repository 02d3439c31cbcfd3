/**
 * The workbench parts. Each joins a presenter to its widget and menus, and to the active session.
 */
@NullMarked
package org.lanescope.ui.views;

import org.jspecify.annotations.NullMarked;
