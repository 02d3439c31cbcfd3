package org.lanescope.launch.host;

import static org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants.ATTR_DEBUGGER_START_MODE;
import static org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants.ATTR_DEBUGGER_STOP_AT_MAIN;
import static org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants.ATTR_DEBUGGER_STOP_AT_MAIN_SYMBOL;
import static org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants.ATTR_PROGRAM_NAME;
import static org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants.ATTR_PROJECT_NAME;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import org.eclipse.cdt.dsf.gdb.IGDBLaunchConfigurationConstants;
import org.eclipse.cdt.dsf.gdb.launching.LaunchUtils;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;
import org.lanescope.core.LanescopeException;
import org.lanescope.dsf.launch.DebugModel;
import org.lanescope.launch.LaunchAttributes;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.HostRequests;
import org.lanescope.protocol.Wire;

/** Starts GDB on the host code of a GPU launch. If that fails, the launch goes on without it. */
public final class HostSide {
  /** The first that connects to a Unix socket. */
  private static final String OLDEST_GDB = "8.3";

  /** GDB's own two seconds are too few for an engine that is busy, or far away. */
  private static final String TIMEOUT_SECONDS = "120";

  private static final String GDB_ATTRIBUTES = "org.eclipse.cdt.dsf.gdb.";
  private static final Set<String> INHERITED =
      Set.of(
          ATTR_PROJECT_NAME,
          ATTR_PROGRAM_NAME,
          ATTR_DEBUGGER_STOP_AT_MAIN,
          ATTR_DEBUGGER_STOP_AT_MAIN_SYMBOL);

  private final DebugModel model;
  private final boolean remote;
  private final CompletableFuture<HostRequests.GdbAddress> address;

  private HostSide(
      DebugModel model, boolean remote, CompletableFuture<HostRequests.GdbAddress> address) {
    this.model = model;
    this.remote = remote;
    this.address = address;
  }

  /** Has the engine hold the host code for GDB. Call it before the program is launched. */
  public static HostSide announce(DebugModel model, boolean remote) {
    try {
      requireGdb(model.launch().getLaunchConfiguration());
    } catch (LanescopeException e) {
      return new HostSide(model, remote, CompletableFuture.failedFuture(e));
    }
    model.breakpoints().shareWithHost();
    return new HostSide(
        model, remote, model.session().engine().expectGdb(new HostRequests.GdbRoute(remote)));
  }

  private static void requireGdb(ILaunchConfiguration configuration) {
    String gdb = LaunchUtils.getGDBPath(configuration).toOSString();
    String cure =
        " Install GDB %s or later, or name it in Preferences > C/C++ > Debug > GDB."
            .formatted(OLDEST_GDB);
    String version;
    try {
      version = LaunchUtils.getGDBVersion(gdb, new String[0]);
    } catch (CoreException e) {
      throw new LanescopeException("\"" + gdb + "\" does not run." + cure, e);
    }
    if (LaunchUtils.compareVersions(version, OLDEST_GDB) < 0) {
      throw new LanescopeException("GDB " + version + " is too old." + cure);
    }
  }

  /** Call it once the program is launched. Returns when GDB has resumed it, or has failed. */
  public void start(Consumer<String> notices, IProgressMonitor monitor) {
    Engine engine = model.session().engine();
    try {
      String served = address.join().socket();
      String socket = served == null ? Tunnel.open(model.session().connection()) : served;
      if (!new HostDelegate(model, remote).start(configure(socket), monitor)) {
        engine.gdbLeft();
      }
    } catch (CompletionException | CoreException | LanescopeException e) {
      engine.gdbLeft();
      notices.accept("The host code is not debugged. " + Wire.messageOf(e));
    }
  }

  /** One of CDT's manual remote launches. GDB learns of the executable from the engine. */
  private ILaunchConfiguration configure(String socket) throws CoreException {
    ILaunchConfiguration own = model.launch().getLaunchConfiguration();
    Map<String, Object> attributes = new HashMap<>(own.getAttributes());
    attributes
        .keySet()
        .removeIf(key -> !INHERITED.contains(key) && !key.startsWith(GDB_ATTRIBUTES));
    attributes.put(ILaunchManager.ATTR_PRIVATE, true);
    attributes.put(ILaunchConfiguration.ATTR_SOURCE_LOCATOR_MEMENTO, model.sources().getMemento());
    attributes.put(
        DebugPlugin.ATTR_PROCESS_FACTORY_ID,
        IGDBLaunchConfigurationConstants.DEBUGGER_ATTR_PROCESS_FACTORY_ID_DEFAULT);
    attributes.put(ATTR_DEBUGGER_START_MODE, IGDBLaunchConfigurationConstants.DEBUGGER_MODE_REMOTE);
    attributes.put(IGDBLaunchConfigurationConstants.ATTR_REMOTE_TCP, false);
    attributes.put(IGDBLaunchConfigurationConstants.ATTR_DEV, socket);
    attributes.put(IGDBLaunchConfigurationConstants.ATTR_DEBUGGER_NON_STOP, false);
    attributes.put(IGDBLaunchConfigurationConstants.ATTR_DEBUGGER_USE_SOLIB_SYMBOLS_FOR_APP, true);
    attributes.put(IGDBLaunchConfigurationConstants.ATTR_DEBUGGER_REMOTE_TIMEOUT_ENABLED, true);
    attributes.put(
        IGDBLaunchConfigurationConstants.ATTR_DEBUGGER_REMOTE_TIMEOUT_VALUE, TIMEOUT_SECONDS);
    ILaunchConfigurationWorkingCopy configuration =
        DebugPlugin.getDefault()
            .getLaunchManager()
            .getLaunchConfigurationType(LaunchAttributes.HOST_TYPE)
            .newInstance(null, own.getName());
    configuration.setAttributes(attributes);
    return configuration;
  }
}
