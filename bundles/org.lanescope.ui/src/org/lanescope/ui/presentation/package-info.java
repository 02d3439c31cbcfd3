/**
 * What the presentation models of all views share: the situation that they follow, and the rules
 * for fetching. This package and those below it use core and protocol, and nothing of Eclipse.
 */
@NullMarked
package org.lanescope.ui.presentation;

import org.jspecify.annotations.NullMarked;
