package org.lanescope.launch.ui;

import java.util.Objects;
import java.util.Optional;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.ui.AbstractLaunchConfigurationTab;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.PlatformUI;
import org.jspecify.annotations.Nullable;
import org.lanescope.launch.LaunchAttributes;

/** The launch dialog's GPU tab. */
final class GpuTab extends AbstractLaunchConfigurationTab {
  private final boolean debugging;
  private final boolean offersGpu;
  private @Nullable GpuForm form;

  private GpuTab(boolean debugging, boolean offersGpu) {
    this.debugging = debugging;
    this.offersGpu = offersGpu;
    setHelpContextId("org.lanescope.help.gpuTab");
  }

  static GpuTab forAnyTarget(boolean debugging) {
    return new GpuTab(debugging, true);
  }

  static GpuTab forSimulator(boolean debugging) {
    return new GpuTab(debugging, false);
  }

  @Override
  public String getId() {
    return "org.lanescope.launch.ui.gpuTab";
  }

  @Override
  public String getName() {
    return "GPU";
  }

  @Override
  public Image getImage() {
    return DebugUITools.getImage(LaunchAttributes.TYPE);
  }

  @Override
  public void createControl(Composite parent) {
    form = new GpuForm(parent, debugging, offersGpu, this::updateLaunchConfigurationDialog);
    setControl(form.control());
    PlatformUI.getWorkbench().getHelpSystem().setHelp(getControl(), getHelpContextId());
  }

  @Override
  public void setDefaults(ILaunchConfigurationWorkingCopy configuration) {
    configuration.setAttribute(LaunchAttributes.CHECKS, LaunchAttributes.CHECKS_WHEN_NEW);
  }

  @Override
  public void initializeFrom(ILaunchConfiguration configuration) {
    try {
      for (Field field : form().fields()) {
        field.show(configuration);
      }
      form().show(GpuSettings.of(configuration));
    } catch (CoreException e) {
      ILog.of(GpuTab.class).log(e.getStatus());
      form().show(GpuSettings.DEFAULTS);
    }
  }

  @Override
  public void performApply(ILaunchConfigurationWorkingCopy configuration) {
    form().fields().forEach(field -> field.applyTo(configuration));
    form().settings().applyTo(configuration);
  }

  @Override
  public boolean isValid(ILaunchConfiguration configuration) {
    Optional<String> problem =
        Field.firstProblem(form().fields(), configuration).or(form().settings()::problem);
    setErrorMessage(problem.orElse(null));
    return problem.isEmpty();
  }

  @Override
  public boolean canSave() {
    return form().settings().problem().isEmpty();
  }

  private GpuForm form() {
    return Objects.requireNonNull(form, "The tab has no widgets yet");
  }
}
