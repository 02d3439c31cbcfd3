/**
 * The HSA Tools tab, and what it does to a launch: the simulator for CDT's own launches, the
 * refusal of settings that would abort the program, and the dump of its waves. A configuration's
 * environment is the only store. The rules are those of {@code org.lanescope.hsa}.
 */
@NullMarked
package org.lanescope.hsa.ui;

import org.jspecify.annotations.NullMarked;
