package org.lanescope.launch;

import java.util.HashMap;
import java.util.Map;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.lanescope.core.LanescopeException;
import org.osgi.service.prefs.BackingStoreException;

/**
 * The preferences that every engine starts with.
 *
 * @param library ROCdbgapi or a ROCm folder; empty to search
 * @param environment lines of {@code NAME=value} to add to the IDE's environment
 */
public record EngineSettings(String library, String environment) {
  public static final EngineSettings DEFAULTS = new EngineSettings("", "");

  private static final String NODE = "org.lanescope.launch";
  private static final String LIBRARY = "dbgapi";
  private static final String ENVIRONMENT = "engineEnvironment";

  public static EngineSettings saved() {
    return new EngineSettings(read(LIBRARY), read(ENVIRONMENT));
  }

  private static String read(String key) {
    return Platform.getPreferencesService().getString(NODE, key, "", null);
  }

  public void save() throws BackingStoreException {
    IEclipsePreferences node = InstanceScope.INSTANCE.getNode(NODE);
    node.put(LIBRARY, library);
    node.put(ENVIRONMENT, environment);
    node.flush();
  }

  /** Refuses a line that sets no variable. */
  public Map<String, String> variables() {
    Map<String, String> variables = new HashMap<>();
    for (String line : environment.lines().filter(text -> !text.isBlank()).toList()) {
      if (!line.strip().matches("\\w+=[^\\x00]*")) {
        throw new LanescopeException(
            "Write each variable of the debug engine as NAME=value, not as \"" + line + "\".");
      }
      String[] parts = line.strip().split("=", 2);
      variables.put(parts[0], parts[1]);
    }
    if (!library.isEmpty()) {
      variables.put("LANESCOPE_DBGAPI", library);
    }
    return variables;
  }
}
