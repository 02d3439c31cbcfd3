package org.lanescope.launch.ui;

import java.util.List;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.ui.AbstractLaunchConfigurationTabGroup;
import org.eclipse.debug.ui.CommonTab;
import org.eclipse.debug.ui.ILaunchConfigurationDialog;
import org.eclipse.debug.ui.sourcelookup.SourceLookupTab;
import org.lanescope.core.KernelRun;
import org.lanescope.launch.KernelSettings;
import org.lanescope.launch.LaunchAttributes;

/** The tabs of an "AMD GPU Kernel". */
public final class KernelTabGroup extends AbstractLaunchConfigurationTabGroup {
  @Override
  public void createTabs(ILaunchConfigurationDialog dialog, String mode) {
    setTabs(
        new MainTab(),
        new OptionsTab(),
        GpuTab.forSimulator(ILaunchManager.DEBUG_MODE.equals(mode)),
        new RemoteTab(),
        new SourceLookupTab(),
        new CommonTab());
  }

  private static final class MainTab extends FormTab {
    MainTab() {
      super(LaunchAttributes.KERNEL_TYPE);
    }

    @Override
    List<Field> createFields(Form form) {
      return List.of(
          ExistingFile.required(
              form,
              LaunchAttributes.KERNEL_FILE,
              "&File:",
              "Choose a code object, or a .cl, .hip or .s file."),
          TextField.create(
              form,
              LaunchAttributes.GRID,
              "&Grid:",
              "Workgroups, such as 4 or 8,8; the default is 1",
              text -> KernelRun.size("grid", text.isBlank() ? "1" : text)),
          TextField.create(
              form,
              LaunchAttributes.BLOCK,
              "&Block:",
              "Work-items in a workgroup, such as 256 or 16,16",
              text -> KernelRun.size("block", text)),
          new KernelField(form));
    }

    @Override
    public void setDefaults(ILaunchConfigurationWorkingCopy configuration) {
      KernelShortcut.setDefaults(configuration);
    }
  }

  /** What few kernels need, so that the Main tab has room for the arguments. */
  private static final class OptionsTab extends FormTab {
    OptionsTab() {
      super(LaunchAttributes.KERNEL_TYPE);
    }

    @Override
    public String getId() {
      return LaunchAttributes.KERNEL_TYPE + ".optionsTab";
    }

    @Override
    public String getName() {
      return "Options";
    }

    @Override
    List<Field> createFields(Form form) {
      return List.of(
          ProjectField.create(form),
          TextField.create(
              form,
              LaunchAttributes.DYNAMIC_LDS,
              "Dyna&mic LDS:",
              "Optional: bytes for each workgroup",
              KernelSettings::ldsBytes),
          ExistingFile.optional(
              form,
              LaunchAttributes.COMPILER,
              "C&ompiler:",
              "Optional: the default is ROCm's clang, else one on the PATH"),
          TextField.create(
              form,
              LaunchAttributes.COMPILER_FLAGS,
              "Compiler f&lags:",
              "Optional: they follow -O0 -g",
              _ -> {}));
    }
  }
}
