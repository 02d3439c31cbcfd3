package org.lanescope.hsa.ui;

import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.lanescope.hsa.HsaSettings;
import org.lanescope.hsa.Preset;
import org.lanescope.hsa.SettingsCheck;
import org.lanescope.hsa.ToolLibraries;

/** The controls of the HSA Tools tab. */
final class HsaForm {
  private final Edits edits;
  private final Composite control;
  private final Button agent;
  private final CLabel agentNote;
  private final Button simulator;
  private final CLabel simulatorNote;
  private final OptionsGroup options;
  private final Text otherTools;
  private final VariableTable variables;
  private final ResultGroup result;

  HsaForm(Composite parent, Edits edits) {
    this.edits = edits;
    control = new Composite(parent, SWT.NONE);
    GridLayoutFactory.swtDefaults().applyTo(control);
    Composite head = Controls.row(control, 2);
    agent =
        Controls.check(
            head,
            "ROCdebug-agent",
            on ->
                edits.change(
                    settings ->
                        on ? settings.withAgent(edits.installed()) : settings.withoutAgent()));
    agentNote = Controls.note(head);
    simulator = Controls.check(head, "Run on the simulator", edits::simulate);
    simulatorNote = Controls.note(head);
    addPresets(control, edits);
    options = new OptionsGroup(control, edits);
    Composite tools = Controls.row(control, 2);
    Controls.label(tools, "Other tool libraries:");
    otherTools =
        Controls.field(
            tools, "hsa.otherTools", "Between spaces; quote a path that has one", edits::typed);
    variables = new VariableTable(control, edits);
    result = new ResultGroup(control, edits);
  }

  private static void addPresets(Composite parent, Edits edits) {
    Composite row = Controls.row(parent, Preset.values().length + 1);
    Controls.label(row, "Presets:");
    for (Preset preset : Preset.values()) {
      Controls.push(
              row,
              preset.label(),
              () -> edits.change(settings -> preset.applyTo(settings, edits.installed())))
          .setToolTipText(preset.description());
    }
  }

  Composite control() {
    return control;
  }

  /** Fills the controls that the user edits. */
  void show(HsaSettings settings) {
    agent.setSelection(settings.usesAgent());
    options.show(settings);
    otherTools.setText(settings.tools().withoutAgent().toString());
    variables.show(settings);
  }

  /** Fills what follows from the configuration. */
  void showOutcome(ConfiguredTools tools) throws CoreException {
    boolean simulated = tools.use() == SettingsCheck.Use.SIMULATE;
    agentNote.setText(
        "Reports the waves of a crash or a hang. "
            + (simulated
                ? "The simulator plays it."
                : edits
                    .installed()
                    .map(found -> "Found: " + found.path())
                    .orElse("Not found on this machine.")));
    simulator.setSelection(simulated);
    simulator.setEnabled(tools.isCdt() && !tools.isDebug());
    simulatorNote.setText(simulatorNote(tools));
    result.show(tools.expanded(), tools.missingFolders());
  }

  private static String simulatorNote(ConfiguredTools tools) throws CoreException {
    if (!tools.isCdt()) {
      return "The GPU tab chooses where the kernels run.";
    }
    return tools.isDebug()
        ? "Not under GDB. Use Run, or debug an AMD GPU Application."
        : "Needs no GPU and no ROCm. Applies to Run only, not to GDB.";
  }

  /**
   * The settings with what has been typed.
   *
   * @throws IllegalArgumentException for a path that the agent cannot take
   */
  HsaSettings withTyped(HsaSettings settings) {
    ToolLibraries typed = ToolLibraries.parse(otherTools.getText());
    ToolLibraries tools = settings.tools();
    HsaSettings changed =
        typed.names().equals(tools.others())
            ? settings
            : settings.with(tools.agent().map(typed::withAgent).orElse(typed));
    return changed.with(options.withPaths(settings.agentOptions()));
  }
}
