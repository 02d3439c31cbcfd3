package org.lanescope.launch.ui;

import static org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants.ATTR_PROGRAM_NAME;

import java.util.List;
import org.eclipse.debug.ui.AbstractLaunchConfigurationTabGroup;
import org.eclipse.debug.ui.CommonTab;
import org.eclipse.debug.ui.ILaunchConfigurationDialog;
import org.eclipse.debug.ui.sourcelookup.SourceLookupTab;
import org.lanescope.launch.LaunchAttributes;

/** The tabs of an "AMD GPU Core File". */
public final class CoreTabGroup extends AbstractLaunchConfigurationTabGroup {
  @Override
  public void createTabs(ILaunchConfigurationDialog dialog, String mode) {
    setTabs(new MainTab(), new RemoteTab(), new SourceLookupTab(), new CommonTab());
  }

  private static final class MainTab extends FormTab {
    MainTab() {
      super(LaunchAttributes.CORE_TYPE);
    }

    @Override
    List<Field> createFields(Form form) {
      List<Field> fields =
          List.of(
              ExistingFile.required(
                  form, LaunchAttributes.GPU_CORE, "&GPU core:", "Choose a GPU core."),
              ExistingFile.optional(
                  form,
                  LaunchAttributes.HOST_CORE,
                  "&Host core:",
                  "Optional: the core of the same process"),
              ExistingFile.optional(
                  form, ATTR_PROGRAM_NAME, "&Executable:", "Optional: if the core lacks its code"),
              ProjectField.create(form),
              PathList.create(form, LaunchAttributes.CODE_OBJECTS, "Code &objects:"));
      form.note(
          "Code that the core and the executable lack is looked for in these files and folders, one"
              + " on each line. Waves, registers and memory show without it.");
      return fields;
    }
  }
}
