package org.lanescope.dsf;

import java.util.regex.Pattern;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.lanescope.core.NameFolding;

/** The user's choice between folded and whole template arguments, for all views at once. */
public final class FullNames {
  /** About what a view beside the editor has room for. */
  private static final int WIDTH = 48;

  /** The place that is shown after a lambda's name tells which one it is. */
  private static final Pattern LAMBDA = Pattern.compile("\\(lambda at [^()]*+\\)::operator\\(\\)");

  private static final String KEY = "fullNames";

  private FullNames() {}

  public static boolean areShown() {
    return preferences().getBoolean(KEY, false);
  }

  public static void show(boolean shown) {
    preferences().putBoolean(KEY, shown);
  }

  /** A type, a function or a place in one, as the views are to show it. */
  public static String of(String name) {
    if (areShown() || name.length() <= WIDTH) {
      return name;
    }
    return NameFolding.fold(LAMBDA.matcher(name).replaceAll("lambda"), WIDTH);
  }

  /** Runs an action at each change, on the thread that made it, until the result is run. */
  public static Runnable onChange(Runnable action) {
    IEclipsePreferences preferences = preferences();
    IEclipsePreferences.IPreferenceChangeListener listener = _ -> action.run();
    preferences.addPreferenceChangeListener(listener);
    return () -> preferences.removePreferenceChangeListener(listener);
  }

  private static IEclipsePreferences preferences() {
    return InstanceScope.INSTANCE.getNode("org.lanescope.dsf");
  }
}
