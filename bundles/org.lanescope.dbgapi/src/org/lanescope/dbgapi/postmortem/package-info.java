/**
 * Opens GPU core files as a read-only target, and says what is wrong with those that are damaged.
 */
@NullMarked
package org.lanescope.dbgapi.postmortem;

import org.jspecify.annotations.NullMarked;
