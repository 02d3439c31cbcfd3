/**
 * Teaches CDT's parser HIP, so that its editor, outline and index work on {@code .hip} files. It
 * uses CDT alone, and knows nothing of debugging.
 */
@NullMarked
package org.lanescope.editor;

import org.jspecify.annotations.NullMarked;
