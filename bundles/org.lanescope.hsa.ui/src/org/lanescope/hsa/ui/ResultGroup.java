package org.lanescope.hsa.ui;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Group;
import org.eclipse.swt.widgets.Text;
import org.lanescope.hsa.AgentOptions;
import org.lanescope.hsa.Export;
import org.lanescope.hsa.HsaSettings;

/** The resulting environment, the ways to copy it, and the cures that take one click. */
final class ResultGroup {
  private final Text text;
  private final Button createFolders;
  private final Button removeUnknown;
  private final List<Button> copies = new ArrayList<>();
  private Map<String, String> variables = Map.of();

  ResultGroup(Composite parent, Edits edits) {
    Group group = Controls.group(parent, "Resulting environment", 1);
    text = new Text(group, SWT.MULTI | SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL | SWT.BORDER);
    text.setFont(JFaceResources.getTextFont());
    text.setData("org.eclipse.swtbot.widget.key", "hsa.result");
    GridDataFactory.fillDefaults()
        .grab(true, false)
        .hint(Controls.WIDTH_HINT, 5 * text.getLineHeight())
        .applyTo(text);
    Composite buttons = Controls.row(group, Export.values().length + 3);
    Controls.label(buttons, "Copy for:");
    for (Export export : Export.values()) {
      copies.add(
          Controls.push(buttons, export.label(), () -> Clipboards.copy(export.of(variables))));
    }
    removeUnknown =
        Controls.push(
            buttons,
            "Remove Unknown Options",
            () ->
                edits.change(settings -> settings.with(settings.agentOptions().withoutUnknown())));
    GridDataFactory.swtDefaults()
        .align(SWT.END, SWT.CENTER)
        .grab(true, false)
        .applyTo(removeUnknown);
    createFolders = Controls.push(buttons, "Create Folder", edits::createFolders);
  }

  void show(HsaSettings settings, List<File> missingFolders) {
    variables = settings.ours();
    text.setText(
        variables.entrySet().stream()
            .map(entry -> entry.getKey() + "=" + entry.getValue())
            .collect(Collectors.joining("\n")));
    copies.forEach(button -> button.setEnabled(!variables.isEmpty()));
    AgentOptions options = settings.agentOptions();
    removeUnknown.setVisible(!options.unknown().isEmpty() || !options.strayWords().isEmpty());
    createFolders.setVisible(!missingFolders.isEmpty());
    createFolders.setToolTipText(
        missingFolders.stream().map(File::getPath).collect(Collectors.joining("\n")));
  }
}
