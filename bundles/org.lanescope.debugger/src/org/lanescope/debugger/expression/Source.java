package org.lanescope.debugger.expression;

import org.lanescope.core.LanescopeException;

/** The text of an expression, which makes the errors that point into it. */
record Source(String text) {
  /** A sentence, then the text, then a caret under the character at this index. */
  LanescopeException error(int index, String complaint) {
    boolean atEnd = index >= text.stripTrailing().length();
    int column = text.codePointCount(0, Math.min(index, text.length()));
    return new LanescopeException(
        "%s (%s).\n  %s\n  %s^"
            .formatted(
                complaint,
                atEnd ? "at the end" : "column " + (column + 1),
                text.replaceAll("\\p{Cntrl}", " "),
                " ".repeat(column)));
  }
}
