/**
 * Runs JUnit tests inside an existing Eclipse installation, which Tycho's harness cannot do: it
 * always puts together a runtime of its own. Uses the workbench and JUnit only.
 */
@NullMarked
package org.lanescope.testrunner;

import org.jspecify.annotations.NullMarked;
