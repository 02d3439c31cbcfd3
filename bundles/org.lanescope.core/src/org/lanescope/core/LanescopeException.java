package org.lanescope.core;

/**
 * A failure that the user can act on. Its message names the cause and, if there is one, the cure.
 */
public class LanescopeException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public LanescopeException(String message) {
    super(message);
  }

  public LanescopeException(String message, Throwable cause) {
    super(message, cause);
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
