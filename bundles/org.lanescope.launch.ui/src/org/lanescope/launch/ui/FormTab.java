package org.lanescope.launch.ui;

import java.util.List;
import java.util.Optional;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.ui.AbstractLaunchConfigurationTab;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.PlatformUI;

/** A tab that is a list of fields, by default the Main tab. */
abstract class FormTab extends AbstractLaunchConfigurationTab {
  private final String type;
  private List<Field> fields = List.of();

  /** The launch type gives the tab its id and its image. */
  FormTab(String type) {
    this.type = type;
    setHelpContextId("org.lanescope.help.mainTab");
  }

  abstract List<Field> createFields(Form form);

  @Override
  public String getId() {
    return type + ".mainTab";
  }

  @Override
  public String getName() {
    return "Main";
  }

  @Override
  public Image getImage() {
    return DebugUITools.getImage(type);
  }

  @Override
  public void createControl(Composite parent) {
    Form form = Form.in(parent, this::updateLaunchConfigurationDialog);
    fields = createFields(form);
    Dialog.applyDialogFont(form.root());
    setControl(form.root());
    PlatformUI.getWorkbench().getHelpSystem().setHelp(getControl(), getHelpContextId());
  }

  @Override
  public void setDefaults(ILaunchConfigurationWorkingCopy configuration) {}

  @Override
  public void initializeFrom(ILaunchConfiguration configuration) {
    for (Field field : fields) {
      try {
        field.show(configuration);
      } catch (CoreException e) {
        ILog.of(FormTab.class).log(e.getStatus());
      }
    }
  }

  @Override
  public void performApply(ILaunchConfigurationWorkingCopy configuration) {
    fields.forEach(field -> field.applyTo(configuration));
  }

  @Override
  public boolean isValid(ILaunchConfiguration configuration) {
    Optional<String> problem = Field.firstProblem(fields, configuration);
    setErrorMessage(problem.orElse(null));
    return problem.isEmpty();
  }
}
