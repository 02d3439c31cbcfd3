package org.lanescope.testkit;

import java.nio.file.Path;

/** The fixture in which all waves but one take the same path. A workgroup has four waves. */
public final class Straggler {
  /** As many waves as an MI300X holds. */
  public static final int FULL_GPU = 9728;

  public static final Hip BUILD = Hip.fixture("scale/straggler.hip");
  public static final Path SOURCE = Checkout.fixture("scale/straggler.hip");

  private Straggler() {}

  /** The arguments for a grid of so many waves, of which the one with this id takes the detour. */
  public static String arguments(int waves, int straggler) {
    return waves / 4 + " " + (straggler - 1);
  }

  public static int line(String marker) {
    return Checkout.line(SOURCE, marker);
  }

  public static String place(String marker) {
    return "straggler.hip:" + line(marker);
  }
}
