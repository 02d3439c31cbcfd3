/**
 * Clicks through the product as a user does, with SWTBot. Tests act only through menus, buttons and
 * dialogs; they read the painted views through what those views last drew.
 */
@NullMarked
package org.lanescope.swtbot;

import org.jspecify.annotations.NullMarked;
