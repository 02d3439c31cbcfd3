/**
 * Joins debug sessions to the workbench: the active session of a window, and the adapters that
 * CDT's views and the debug commands ask for. Uses dsf and CDT's DSF UI.
 */
@NullMarked
package org.lanescope.dsf.ui;

import org.jspecify.annotations.NullMarked;
