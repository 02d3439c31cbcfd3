package org.lanescope.launch;

import static org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants.ATTR_PROGRAM_NAME;

import java.io.File;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.lanescope.core.LanescopeException;
import org.lanescope.protocol.Engine;

/** Opens a GPU core. */
public final class CoreDelegate extends RecordingDelegate {
  @Override
  protected Opening opening(ILaunchConfiguration configuration) throws CoreException {
    var paths = new ConfiguredPaths(configuration);
    String core =
        paths
            .one(LaunchAttributes.GPU_CORE)
            .orElseThrow(
                () -> new LanescopeException("No GPU core is chosen. Choose one on the Main tab."));
    var request =
        new Engine.CoreRequest(
            Stream.concat(Stream.of(core), paths.one(LaunchAttributes.HOST_CORE).stream()).toList(),
            paths.one(ATTR_PROGRAM_NAME).orElse(null),
            paths.all(LaunchAttributes.CODE_OBJECTS));
    return new Opening(new File(core).getName(), engine -> engine.openCore(request));
  }
}
