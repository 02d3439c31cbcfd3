package org.lanescope.codeobject.binary;

/**
 * Bytes that break their format or exceed a limit. The message is a lower-case clause, which the
 * reader that knows the file's name turns into a message for the user.
 */
public final class FormatException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public FormatException(String clause) {
    super(clause);
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
