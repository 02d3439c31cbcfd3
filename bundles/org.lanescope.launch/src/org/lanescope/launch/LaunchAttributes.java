package org.lanescope.launch;

/**
 * The launch type and its own attributes. Saved configurations hold these names, so they never
 * change.
 *
 * <p>Project, program, arguments, working directory and building before a launch use the keys of
 * CDT's {@code ICDTLaunchConfigurationConstants}; environment and source lookup use the Platform's.
 */
public final class LaunchAttributes {
  /** The id of the "AMD GPU Application" type. */
  public static final String TYPE = "org.lanescope.launch.application";

  /** A string such as "gfx90a"; absent or empty for one that the program holds. */
  public static final String ARCHITECTURE = "org.lanescope.launch.architecture";

  /** A boolean: whether to stop as each kernel starts. */
  public static final String STOP_ON_KERNEL_ENTRY = "org.lanescope.launch.stopOnKernelEntry";

  public static final boolean STOP_ON_KERNEL_ENTRY_DEFAULT = false;

  /** An integer: the most waves that run at once; absent or 0 for the engine's default. */
  public static final String RESIDENT_WAVES = "org.lanescope.launch.residentWaves";

  private LaunchAttributes() {}
}
