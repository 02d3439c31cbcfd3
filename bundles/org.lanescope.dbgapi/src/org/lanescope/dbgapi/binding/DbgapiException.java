package org.lanescope.dbgapi.binding;

import org.lanescope.core.LanescopeException;

/** A call that the library refused. */
public final class DbgapiException extends LanescopeException {
  private static final long serialVersionUID = 1L;

  private final Status status;
  private final String reason;

  DbgapiException(Call call, Status status, String reason) {
    super("ROCdbgapi failed in %s: %s.".formatted(call.symbol(), reason));
    this.status = status;
    this.reason = reason;
  }

  public Status status() {
    return status;
  }

  /** The library's own words, as a phrase. */
  public String reason() {
    return reason;
  }
}
