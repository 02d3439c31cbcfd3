package org.lanescope.core;

/**
 * A GPU architecture by its LLVM processor name, such as {@code gfx90a}. It need not be supported.
 */
public record Architecture(String name) {
  public static final Architecture GFX90A = new Architecture("gfx90a");
  public static final Architecture GFX942 = new Architecture("gfx942");
  public static final Architecture GFX1030 = new Architecture("gfx1030");
  public static final Architecture GFX1100 = new Architecture("gfx1100");
  public static final Architecture GFX1201 = new Architecture("gfx1201");

  /** The architecture of a target id such as {@code gfx90a:xnack-}. */
  public static Architecture ofTargetId(String targetId) {
    int features = targetId.indexOf(':');
    return new Architecture(features < 0 ? targetId : targetId.substring(0, features));
  }

  @Override
  public String toString() {
    return name;
  }
}
