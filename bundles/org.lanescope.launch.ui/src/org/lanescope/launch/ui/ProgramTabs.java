package org.lanescope.launch.ui;

import org.eclipse.cdt.launch.ui.CArgumentsTab;
import org.eclipse.cdt.launch.ui.CMainTab2;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.jspecify.annotations.Nullable;
import org.lanescope.launch.RemoteSettings;

/** CDT's tabs, which would look for another machine's program and directory on this one. */
final class ProgramTabs {
  private ProgramTabs() {}

  static final class Main extends CMainTab2 {
    @Override
    public boolean isValid(ILaunchConfiguration configuration) {
      if (RemoteSettings.of(configuration).isEmpty() || fProgText.getText().isBlank()) {
        return super.isValid(configuration);
      }
      setErrorMessage(null);
      return true;
    }
  }

  static final class Arguments extends CArgumentsTab {
    private boolean remote;

    @Override
    public boolean isValid(ILaunchConfiguration configuration) {
      remote = RemoteSettings.of(configuration).isPresent();
      return remote || super.isValid(configuration);
    }

    @Override
    public @Nullable String getErrorMessage() {
      return remote ? null : super.getErrorMessage();
    }
  }
}
