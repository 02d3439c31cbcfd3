/** Writes a crash report as text, as fields for JSON, and as a page. Uses core. */
@NullMarked
package org.lanescope.console.report;

import org.jspecify.annotations.NullMarked;
