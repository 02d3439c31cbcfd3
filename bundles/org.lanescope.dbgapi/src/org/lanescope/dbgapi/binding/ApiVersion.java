package org.lanescope.dbgapi.binding;

import org.lanescope.core.LanescopeException;

/** The version of the library's interface, which is not that of ROCm. */
public record ApiVersion(int major, int minor, int patch) {
  private static final int OLDEST_MINOR = 76;
  private static final int PRECISE_ALU_MINOR = 77;
  private static final int NEWEST_MINOR = 82;

  boolean hasPreciseAlu() {
    return minor >= PRECISE_ALU_MINOR;
  }

  /** Symbols are looked up by name alone, so an unknown signature would go unnoticed. */
  void requireSupported(String library) {
    boolean old = major == 0 && minor < OLDEST_MINOR;
    if (old || major != 0 || minor > NEWEST_MINOR) {
      throw new LanescopeException(
          "%s is ROCdbgapi %s, and Lanescope knows only 0.%d (ROCm 6.2) to 0.%d. %s with --dbgapi or %s."
              .formatted(
                  library,
                  this,
                  OLDEST_MINOR,
                  NEWEST_MINOR,
                  old
                      ? "Install a later ROCm, or name its library"
                      : "Update Lanescope, or name an earlier library",
                  LibraryLocator.SETTING));
    }
  }

  @Override
  public String toString() {
    return major + "." + minor + "." + patch;
  }
}
