package org.lanescope.core;

import java.util.List;

/** What could replace the end of a line, from the character at {@code start} on. */
public record Completions(int start, List<String> candidates) {}
