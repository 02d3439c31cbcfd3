package org.lanescope.launch;

import java.util.List;
import org.lanescope.core.CheckKind;

/**
 * The launch types and their own attributes. Saved configurations hold these names, so they never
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

  /**
   * A list of names such as "race": the checks of a debug launch on the simulator; absent for none.
   */
  public static final String CHECKS = "org.lanescope.launch.checks";

  /** What a new configuration gets. */
  public static final List<String> CHECKS_WHEN_NEW =
      CheckKind.all().stream().map(CheckKind::label).toList();

  /** A string: "automatic", "gpu" or "simulator"; absent or empty for automatic. */
  public static final String TARGET = "org.lanescope.launch.target";

  /** A boolean, false if absent: whether a GPU stops at the very instruction of a memory fault. */
  public static final String PRECISE_MEMORY = "org.lanescope.launch.preciseMemory";

  /** A boolean, false if absent: the same for arithmetic exceptions. */
  public static final String PRECISE_ALU = "org.lanescope.launch.preciseAlu";

  /** A boolean, false if absent: whether GDB debugs the host code, in a second launch. */
  public static final String DEBUG_HOST = "org.lanescope.launch.debugHost";

  /** The id of that second launch's type. Its configurations are never saved. */
  public static final String HOST_TYPE = "org.lanescope.launch.host";

  /** The id of the "AMD GPU Core File" type. Its project and program are optional. */
  public static final String CORE_TYPE = "org.lanescope.launch.core";

  /** A path: the GPU core, or a merged one. */
  public static final String GPU_CORE = "org.lanescope.launch.gpuCore";

  /** A path: the host core of the same process; absent or empty for none. */
  public static final String HOST_CORE = "org.lanescope.launch.hostCore";

  /** A list of paths: files and folders to search for code objects. */
  public static final String CODE_OBJECTS = "org.lanescope.launch.codeObjects";

  /** The id of the "AMD GPU Attach" type. Its project is optional. */
  public static final String ATTACH_TYPE = "org.lanescope.launch.attach";

  /** An integer: the process to attach to; absent or 0 to choose it at each launch. */
  public static final String PROCESS_ID = "org.lanescope.launch.processId";

  /**
   * The id of the "AMD GPU Kernel" type. It also takes the architecture, the resident waves and the
   * stop on kernel entry. Its project is optional.
   */
  public static final String KERNEL_TYPE = "org.lanescope.launch.kernel";

  /** A path: a code object, a HIP program, or OpenCL C, HIP or assembly source. */
  public static final String KERNEL_FILE = "org.lanescope.launch.kernelFile";

  /** A string: the kernel's name or symbol; absent if the file has only one. */
  public static final String KERNEL_NAME = "org.lanescope.launch.kernelName";

  /** A string such as "16,16": the number of workgroups; absent for one. */
  public static final String GRID = "org.lanescope.launch.grid";

  /** A string such as "256": the size of a workgroup. */
  public static final String BLOCK = "org.lanescope.launch.block";

  /** A string: the bytes of dynamic LDS; absent for none. */
  public static final String DYNAMIC_LDS = "org.lanescope.launch.dynamicLds";

  /** A list: the kernel's arguments, as the command line takes them. */
  public static final String KERNEL_ARGUMENTS = "org.lanescope.launch.kernelArguments";

  /** A list beside the arguments: the file to save each to afterwards, or an empty string. */
  public static final String KERNEL_OUTPUTS = "org.lanescope.launch.kernelOutputs";

  /** A path: the clang that compiles source; absent to search for one. */
  public static final String COMPILER = "org.lanescope.launch.compiler";

  /** A string: more flags for it, split as a program's arguments are. */
  public static final String COMPILER_FLAGS = "org.lanescope.launch.compilerFlags";

  /**
   * A string, in every type: the command that the engine runs behind, such as "ssh gpu1"; absent
   * for this machine.
   */
  public static final String REMOTE_COMMAND = "org.lanescope.launch.remoteCommand";

  /** A path on the other machine that stands for the local folder; absent to map nothing. */
  public static final String REMOTE_FOLDER = "org.lanescope.launch.remoteFolder";

  /** A path on this machine; absent for the project's folder. */
  public static final String LOCAL_FOLDER = "org.lanescope.launch.localFolder";

  /** A string: lines of {@code NAME=value} to add to the other machine's environment. */
  public static final String REMOTE_VARIABLES = "org.lanescope.launch.remoteVariables";

  /** A string: the seconds of silence after which the connection counts as lost; absent for 60. */
  public static final String REMOTE_PATIENCE = "org.lanescope.launch.remotePatience";

  /** A string, in place of the process id: several processes, as {@link RankList} reads them. */
  public static final String RANKS = "org.lanescope.launch.ranks";

  private LaunchAttributes() {}
}
