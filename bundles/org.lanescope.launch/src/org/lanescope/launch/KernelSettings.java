package org.lanescope.launch;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.variables.VariablesPlugin;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.lanescope.core.KernelOutline;
import org.lanescope.core.KernelRun;
import org.lanescope.core.KernelSource;
import org.lanescope.core.LanescopeException;
import org.lanescope.protocol.Engine;

/** Reads the kernel of an "AMD GPU Kernel" configuration, and expands its variables. */
public record KernelSettings(ILaunchConfiguration configuration) {
  /** Asks an engine for the file's kernels. It may compile, so it is not for the UI thread. */
  public List<KernelOutline> readKernels(IProgressMonitor monitor) throws CoreException {
    var query = new Engine.KernelsQuery(source(), new LaunchSettings(configuration).architecture());
    return EngineQuery.ask(configuration, engine -> engine.kernels(query), monitor);
  }

  /** The bytes of dynamic LDS that a text asks for; a blank one asks for none. */
  public static int ldsBytes(String text) {
    if (!text.strip().matches("\\d{0,9}")) {
      throw new LanescopeException("Dynamic LDS must be a number of bytes, or empty for none.");
    }
    return Integer.parseInt("0" + text.strip());
  }

  KernelRun run() throws CoreException {
    List<String> files = expandedList(LaunchAttributes.KERNEL_OUTPUTS);
    return new KernelRun(
        source(),
        configuration.getAttribute(LaunchAttributes.KERNEL_NAME, "").strip(),
        KernelRun.size("grid", configuration.getAttribute(LaunchAttributes.GRID, "1")),
        KernelRun.size("block", configuration.getAttribute(LaunchAttributes.BLOCK, "")),
        ldsBytes(configuration.getAttribute(LaunchAttributes.DYNAMIC_LDS, "")),
        expandedList(LaunchAttributes.KERNEL_ARGUMENTS).stream()
            .map(this::withEnginesPath)
            .toList(),
        IntStream.range(0, files.size())
            .filter(index -> !files.get(index).isBlank())
            .mapToObj(index -> (index + 1) + "=" + enginesPath(files.get(index)))
            .toList());
  }

  /** An argument such as {@code f32@x.raw} names a file. */
  private String withEnginesPath(String argument) {
    int path = argument.indexOf('@') + 1;
    return path == 0
        ? argument
        : argument.substring(0, path) + enginesPath(argument.substring(path));
  }

  /** A relative path is left to the engine, which starts from its working directory. */
  private String enginesPath(String path) {
    return RemoteSettings.of(configuration)
        .filter(_ -> new File(path).isAbsolute())
        .map(remote -> remote.toRemote(path))
        .orElse(path);
  }

  private KernelSource source() throws CoreException {
    var paths = new ConfiguredPaths(configuration);
    String flags = new LaunchSettings(configuration).expanded(LaunchAttributes.COMPILER_FLAGS);
    return new KernelSource(
        paths
            .one(LaunchAttributes.KERNEL_FILE)
            .orElseThrow(
                () -> new LanescopeException("No file is chosen. Choose one on the Main tab.")),
        paths.one(LaunchAttributes.COMPILER).orElse(null),
        List.of(DebugPlugin.parseArguments(flags)));
  }

  private List<String> expandedList(String key) throws CoreException {
    List<String> expanded = new ArrayList<>();
    for (String text : configuration.getAttribute(key, List.of())) {
      expanded.add(
          VariablesPlugin.getDefault().getStringVariableManager().performStringSubstitution(text));
    }
    return expanded;
  }
}
