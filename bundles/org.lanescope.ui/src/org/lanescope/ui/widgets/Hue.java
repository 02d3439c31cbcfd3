package org.lanescope.ui.widgets;

import java.util.Locale;
import org.eclipse.jface.util.IPropertyChangeListener;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.themes.IThemeManager;

/**
 * The colours of the views. Each is a definition of the workbench's theme, which users can edit.
 */
public enum Hue {
  BACKGROUND,
  SHADE,
  RULE,
  TEXT,
  DIM,
  ACTIVE,
  FOCUS,
  CHANGED,
  HEAT,
  OUTLIER,
  BARRIER,
  ALARM;

  private final String id = "org.lanescope.ui." + name().toLowerCase(Locale.ROOT) + "Color";

  public Color color() {
    return PlatformUI.getWorkbench().getThemeManager().getCurrentTheme().getColorRegistry().get(id);
  }

  /** This hue laid over a colour, from invisible at 0 to opaque at 1. */
  Color over(Color base, double opacity) {
    Color top = color();
    return new Color(
        mix(base.getRed(), top.getRed(), opacity),
        mix(base.getGreen(), top.getGreen(), opacity),
        mix(base.getBlue(), top.getBlue(), opacity));
  }

  /** Runs the action after each change of the theme, for as long as the control lives. */
  public static void onThemeChange(Control control, Runnable action) {
    IThemeManager themes = PlatformUI.getWorkbench().getThemeManager();
    Display display = control.getDisplay();
    IPropertyChangeListener listener =
        event ->
            display.asyncExec(
                () -> {
                  if (!control.isDisposed()) {
                    action.run();
                  }
                });
    themes.addPropertyChangeListener(listener);
    control.addDisposeListener(event -> themes.removePropertyChangeListener(listener));
  }

  private static int mix(int base, int top, double opacity) {
    return (int) Math.round(base + (top - base) * opacity);
  }
}
