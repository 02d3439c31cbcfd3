/**
 * The launch dialog's tabs and the Debug As and Run As shortcuts of "AMD GPU Application". They
 * only write launch configurations, and may use the launch type's attributes and CDT's tabs.
 */
@NullMarked
package org.lanescope.launch.ui;

import org.jspecify.annotations.NullMarked;
