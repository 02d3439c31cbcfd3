package org.lanescope.simulator.device;

import org.lanescope.core.LanescopeException;

/** A request that the device refused. The kind lets a runtime pick its own error code. */
public final class DeviceException extends LanescopeException {
  private static final long serialVersionUID = 1L;

  /** Why a request was refused. */
  public enum Kind {
    OUT_OF_MEMORY,
    INVALID_ADDRESS,
    INVALID_CODE_OBJECT,
    NO_SUCH_KERNEL,
    /** A grid or a workgroup that is empty or too large. */
    INVALID_CONFIGURATION,
    /** More LDS or private memory than the device has. */
    OUT_OF_RESOURCES
  }

  private final Kind kind;

  public DeviceException(Kind kind, String message) {
    super(message);
    this.kind = kind;
  }

  public Kind kind() {
    return kind;
  }
}
