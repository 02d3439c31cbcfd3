package org.lanescope.launch.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.ui.AbstractLaunchConfigurationTabGroup;
import org.eclipse.debug.ui.CommonTab;
import org.eclipse.debug.ui.ILaunchConfigurationDialog;
import org.eclipse.debug.ui.sourcelookup.SourceLookupTab;
import org.eclipse.swt.widgets.Text;
import org.lanescope.launch.LaunchAttributes;
import org.lanescope.launch.RankList;

/** The tabs of an "AMD GPU Attach". */
public final class AttachTabGroup extends AbstractLaunchConfigurationTabGroup {
  @Override
  public void createTabs(ILaunchConfigurationDialog dialog, String mode) {
    setTabs(new MainTab(), new RemoteTab(), new SourceLookupTab(), new CommonTab());
  }

  private static final class MainTab extends FormTab {
    MainTab() {
      super(LaunchAttributes.ATTACH_TYPE);
    }

    @Override
    List<Field> createFields(Form form) {
      Text pid = form.text("Process &id:", "Empty: choose from a list at each launch");
      Form.stretch(pid, Form.COLUMNS - 1);
      Field ranks =
          TextField.create(
              form,
              LaunchAttributes.RANKS,
              "Or &ranks:",
              "Such as 4711 4712, node1:815, or * for all",
              RankList::parse);
      List<Field> fields =
          new ArrayList<>(List.of(new PidField(pid), ranks, ProjectField.create(form)));
      fields.addAll(CheckField.preciseModes(form));
      form.note("Disconnect leaves the program running. Terminate kills it.");
      return fields;
    }
  }

  private record PidField(Text text) implements Field {
    @Override
    public void show(ILaunchConfiguration configuration) throws CoreException {
      int pid = configuration.getAttribute(LaunchAttributes.PROCESS_ID, 0);
      text.setText(pid == 0 ? "" : Integer.toString(pid));
    }

    @Override
    public void applyTo(ILaunchConfigurationWorkingCopy configuration) {
      if (isPid()) {
        configuration.setAttribute(
            LaunchAttributes.PROCESS_ID, Integer.parseInt(text.getText().strip()));
      } else {
        configuration.removeAttribute(LaunchAttributes.PROCESS_ID);
      }
    }

    @Override
    public Optional<String> problem(ILaunchConfiguration configuration) {
      return isPid() || text.getText().isBlank()
          ? Optional.empty()
          : Optional.of(
              "The process id must be a positive number, or empty to choose from a list.");
    }

    private boolean isPid() {
      return text.getText().strip().matches("[1-9]\\d{0,8}");
    }
  }
}
