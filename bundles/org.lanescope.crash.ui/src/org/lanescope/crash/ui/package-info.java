/**
 * The crash report editor, and the ways to it: files, the clipboard, a session, or the output of a
 * launch. Also saves and compares snapshots. Logs are read by an engine, never in the IDE.
 */
@NullMarked
package org.lanescope.crash.ui;

import org.jspecify.annotations.NullMarked;
