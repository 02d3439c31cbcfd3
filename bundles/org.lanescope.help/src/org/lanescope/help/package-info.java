/** The manual in Eclipse. Its pages are generated from the README and docs/ at build time. */
@NullMarked
package org.lanescope.help;

import org.jspecify.annotations.NullMarked;
