package org.lanescope.simulator.host;

import org.lanescope.codeobject.CodeObject;
import org.lanescope.core.LoadedCodeObject;

/** A code object as a file, and as the device holds it. */
public record LoadedCode(CodeObject file, LoadedCodeObject onDevice) {}
