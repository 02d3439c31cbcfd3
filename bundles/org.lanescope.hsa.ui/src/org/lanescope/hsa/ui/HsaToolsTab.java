package org.lanescope.hsa.ui;

import java.io.File;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.ui.AbstractLaunchConfigurationTab;
import org.eclipse.debug.ui.EnvironmentTab;
import org.eclipse.debug.ui.ILaunchConfigurationTab;
import org.eclipse.jface.resource.ResourceLocator;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.PlatformUI;
import org.jspecify.annotations.Nullable;
import org.lanescope.hsa.HsaSettings;
import org.lanescope.hsa.InstalledAgent;
import org.lanescope.hsa.SettingsCheck;

/**
 * Edits the HSA variables of a configuration's environment. It writes only when the user has
 * changed something here, so that it never undoes an edit made on the Environment tab.
 */
public final class HsaToolsTab extends AbstractLaunchConfigurationTab {
  private final Edits edits = new TabEdits();
  private @Nullable HsaForm form;
  private @Nullable Image image;
  private HsaSettings settings = new HsaSettings(Map.of());
  private List<File> missingFolders = List.of();
  private boolean edited;
  private boolean showing;
  private @Nullable Boolean simulatorChoice;
  private @Nullable String refusal;
  private List<String> agentSearch = List.of();
  private Optional<InstalledAgent> found = Optional.empty();
  private Optional<InstalledAgent> installed = Optional.empty();

  @Override
  public String getName() {
    return "HSA Tools";
  }

  @Override
  public String getId() {
    return "org.lanescope.hsa.ui.tab";
  }

  @Override
  public Image getImage() {
    if (image == null) {
      image =
          ResourceLocator.imageDescriptorFromBundle(getClass(), "icons/tools.svg")
              .orElseThrow()
              .createImage();
    }
    return image;
  }

  @Override
  public void createControl(Composite parent) {
    form = new HsaForm(parent, edits);
    setControl(form.control());
    PlatformUI.getWorkbench().getHelpSystem().setHelp(getControl(), getHelpContextId());
  }

  @Override
  public String getHelpContextId() {
    return "org.lanescope.help.hsaToolsTab";
  }

  @Override
  public void dispose() {
    if (image != null) {
      image.dispose();
    }
  }

  @Override
  public void setDefaults(ILaunchConfigurationWorkingCopy configuration) {}

  @Override
  public void initializeFrom(ILaunchConfiguration configuration) {
    try {
      ConfiguredTools tools = tools(configuration);
      settings = tools.stored();
      edited = false;
      simulatorChoice = null;
      showOutcome(tools);
      showSettings();
    } catch (CoreException e) {
      setErrorMessage(e.getMessage());
    }
  }

  @Override
  public void performApply(ILaunchConfigurationWorkingCopy configuration) {
    try {
      if (edited) {
        edited = false;
        store(configuration);
        showOutcome(tools(configuration));
      }
      if (simulatorChoice != null) {
        SimulatorDelegate.choose(configuration, simulatorChoice);
        initializeFrom(configuration);
      }
    } catch (CoreException e) {
      setErrorMessage(e.getMessage());
    }
  }

  /** The Environment tab reads only once, and would write its stale table back. */
  private void store(ILaunchConfigurationWorkingCopy configuration) {
    Map<String, String> variables = settings.environment();
    configuration.setAttribute(
        ILaunchManager.ATTR_ENVIRONMENT_VARIABLES,
        variables.isEmpty() ? null : new HashMap<>(variables));
    for (ILaunchConfigurationTab tab : getLaunchConfigurationDialog().getTabs()) {
      if (tab instanceof EnvironmentTab) {
        tab.initializeFrom(configuration);
      }
    }
  }

  @Override
  public boolean canSave() {
    return refusal == null;
  }

  @Override
  public boolean isValid(ILaunchConfiguration configuration) {
    try {
      ConfiguredTools tools = tools(configuration);
      findAgent(tools);
      Optional<SettingsCheck.Problem> worst = tools.problems(installed).stream().findFirst();
      setErrorMessage(
          refusal != null
              ? refusal
              : worst
                  .filter(SettingsCheck.Problem::fatal)
                  .map(SettingsCheck.Problem::message)
                  .orElse(null));
      setWarningMessage(
          worst
              .filter(problem -> !problem.fatal())
              .map(SettingsCheck.Problem::message)
              .orElse(null));
    } catch (CoreException e) {
      setErrorMessage(e.getMessage());
    }
    return getErrorMessage() == null;
  }

  private ConfiguredTools tools(ILaunchConfiguration configuration) {
    return new ConfiguredTools(configuration, getLaunchConfigurationDialog().getMode());
  }

  /** The search reads files, so it is repeated only when what steers it has changed. */
  private void findAgent(ConfiguredTools tools) throws CoreException {
    HsaSettings effective = tools.effective();
    Map<String, String> variables = effective.environment();
    List<String> search =
        List.of(
            effective.tools().agent().orElse(""),
            variables.getOrDefault("LD_LIBRARY_PATH", ""),
            variables.getOrDefault("ROCM_PATH", ""));
    if (!search.equals(agentSearch)) {
      agentSearch = search;
      found = InstalledAgent.find(variables);
    }
    installed = tools.use() == SettingsCheck.Use.SIMULATE ? Optional.empty() : found;
  }

  private void showOutcome(ConfiguredTools tools) throws CoreException {
    findAgent(tools);
    missingFolders = tools.missingFolders();
    Objects.requireNonNull(form).showOutcome(tools);
  }

  private void showSettings() {
    refusal = null;
    showing = true;
    try {
      Objects.requireNonNull(form).show(settings);
    } finally {
      showing = false;
    }
  }

  private final class TabEdits implements Edits {
    @Override
    public void change(UnaryOperator<HsaSettings> change) {
      settings = change.apply(settings);
      edited = true;
      showSettings();
      updateLaunchConfigurationDialog();
    }

    @Override
    public void typed() {
      if (showing) {
        return;
      }
      try {
        settings = Objects.requireNonNull(form).withTyped(settings);
        edited = true;
        refusal = null;
      } catch (IllegalArgumentException e) {
        refusal = e.getMessage();
      }
      updateLaunchConfigurationDialog();
    }

    @Override
    public void simulate(boolean simulated) {
      simulatorChoice = simulated;
      updateLaunchConfigurationDialog();
    }

    @Override
    public void createFolders() {
      for (File folder : missingFolders) {
        if (!folder.mkdirs() && !folder.isDirectory()) {
          Refusals.show(
              "Create Folder",
              folder + " could not be created. Choose a place where you may write.");
        }
      }
      change(UnaryOperator.identity());
    }

    @Override
    public Optional<InstalledAgent> installed() {
      return installed;
    }
  }
}
