package org.lanescope.ui.views;

import java.util.Optional;
import org.eclipse.jface.dialogs.DialogSettings;
import org.eclipse.jface.dialogs.IDialogSettings;
import org.eclipse.ui.IViewSite;
import org.eclipse.ui.PlatformUI;
import org.lanescope.ui.presentation.Settings;
import org.osgi.framework.FrameworkUtil;

/** A view's settings, kept in the workspace with the bundle's dialog settings. */
public record ViewSettings(IDialogSettings section) implements Settings {
  static ViewSettings of(IViewSite site) {
    return named(
        site.getSecondaryId() == null ? site.getId() : site.getId() + ":" + site.getSecondaryId());
  }

  public static ViewSettings named(String name) {
    IDialogSettings root =
        PlatformUI.getDialogSettingsProvider(FrameworkUtil.getBundle(ViewSettings.class))
            .getDialogSettings();
    return new ViewSettings(DialogSettings.getOrCreateSection(root, name));
  }

  @Override
  public Optional<String> get(String key) {
    return Optional.ofNullable(section.get(key));
  }

  @Override
  public void put(String key, String value) {
    section.put(key, value);
  }
}
