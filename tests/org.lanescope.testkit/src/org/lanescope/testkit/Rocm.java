package org.lanescope.testkit;

import java.nio.file.Path;

/** AMD's real ROCdbgapi, as {@code releng/dbgapi} prepares it. Tests fail without it. */
public final class Rocm {
  private static Path library;

  private Rocm() {}

  /** The shared library, which loads with no environment variables. */
  public static synchronized Path dbgapi() {
    if (library == null) {
      library = Path.of(Command.output(Checkout.root().resolve("releng/dbgapi")).strip());
    }
    return library;
  }

  /** The library's C header. */
  public static Path dbgapiHeader() {
    return dbgapi().getParent().resolveSibling("include/amd-dbgapi/amd-dbgapi.h");
  }
}
