package org.lanescope.hsa.ui;

import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.custom.CTabFolder;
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
  private final Button cure;
  private final OptionsGroup options;
  private final Text otherTools;
  private final VariableTable variables;
  private final ResultGroup result;
  private Runnable cureAction = () -> {};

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
    Composite presets = Controls.row(control, Preset.values().length + 2);
    addPresets(presets, edits);
    cure = Controls.push(presets, "", () -> cureAction.run());
    GridDataFactory.swtDefaults().align(SWT.END, SWT.CENTER).grab(true, false).applyTo(cure);
    var pages = new CTabFolder(control, SWT.BORDER | SWT.FLAT);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(pages);
    options = new OptionsGroup(pages, edits);
    Composite related = Controls.page(pages, "Tools and Variables", 1);
    Composite tools = Controls.row(related, 2);
    Controls.label(tools, "Other tool libraries:");
    otherTools =
        Controls.field(
            tools, "hsa.otherTools", "Between spaces; quote a path that has one", edits::typed);
    variables = new VariableTable(related, edits);
    result = new ResultGroup(pages);
    pages.setSelection(0);
  }

  private static void addPresets(Composite row, Edits edits) {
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
        "Reports crashes and hangs. "
            + (simulated
                ? "The simulator plays it."
                : edits
                    .installed()
                    .map(found -> "Found: " + found.path())
                    .orElse("Not found on this machine.")));
    simulator.setSelection(simulated);
    simulator.setEnabled(tools.isCdt() && !tools.isDebug());
    simulatorNote.setText(simulatorNote(tools));
    result.show(tools.expanded());
    offerCure(tools);
  }

  /** Shows a button for a refusal that one click can cure. */
  private void offerCure(ConfiguredTools tools) throws CoreException {
    boolean unknown = !tools.stored().agentOptions().unknown().isEmpty();
    cure.setText(unknown ? "Remove Unknown Options" : "Create Folder");
    cureAction =
        unknown
            ? () ->
                edits.change(settings -> settings.with(settings.agentOptions().withoutUnknown()))
            : edits::createFolders;
    cure.setVisible(unknown || !tools.missingFolders().isEmpty());
    cure.requestLayout();
  }

  private static String simulatorNote(ConfiguredTools tools) throws CoreException {
    if (!tools.isCdt()) {
      return "The GPU tab chooses where the kernels run.";
    }
    return tools.isDebug()
        ? "Not under GDB: debug an AMD GPU Application."
        : "Needs no GPU. For Run only, not for GDB.";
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
