package org.lanescope.hsa.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.lanescope.hsa.Export;
import org.lanescope.hsa.HsaSettings;

/** The resulting environment, and the ways to copy it. */
final class ResultGroup {
  private final Text text;
  private final List<Button> copies = new ArrayList<>();
  private Map<String, String> variables = Map.of();

  ResultGroup(CTabFolder pages) {
    Composite group = Controls.page(pages, "Resulting Environment", 1);
    Composite buttons = Controls.row(group, Export.values().length + 1);
    Controls.label(buttons, "Copy for:");
    for (Export export : Export.values()) {
      copies.add(
          Controls.push(buttons, export.label(), () -> Clipboards.copy(export.of(variables))));
    }
    text = new Text(group, SWT.MULTI | SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL | SWT.BORDER);
    text.setFont(JFaceResources.getTextFont());
    text.setData("org.eclipse.swtbot.widget.key", "hsa.result");
    GridDataFactory.fillDefaults()
        .grab(true, true)
        .hint(Controls.WIDTH_HINT, 5 * text.getLineHeight())
        .applyTo(text);
  }

  void show(HsaSettings settings) {
    variables = settings.ours();
    text.setText(
        variables.entrySet().stream()
            .map(entry -> entry.getKey() + "=" + entry.getValue())
            .collect(Collectors.joining("\n")));
    copies.forEach(button -> button.setEnabled(!variables.isEmpty()));
  }
}
