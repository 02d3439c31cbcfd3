package org.lanescope.dsf.ui.control;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Agent;
import org.lanescope.core.AgentId;
import org.lanescope.core.GridFilter;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.WaveFilter;
import org.lanescope.dsf.GpuSession;
import org.lanescope.dsf.ui.HelpContexts;
import org.lanescope.protocol.Overview;
import org.lanescope.protocol.Wire;

/** Edits the session's filter, and stays open until the engine has accepted it. */
final class FilterWavesDialog extends Dialog {
  private static final String HELP =
      "The Debug view and Wavefronts list the waves that pass every field. The expression must"
          + " hold in an active lane, and is tested again at each stop.";
  private static final int CLEAR_ID = IDialogConstants.CLIENT_ID;
  private static final int WIDTH_CHARACTERS = 64;
  private static final int STATUS_LINES = 3;
  private static final List<WaveFilter.State> STATES = List.of(WaveFilter.State.values());

  private final GpuSession session;
  private final Overview overview;
  private @Nullable Widgets widgets;

  private record Widgets(Text condition, Text workgroups, Combo state, Combo gpu, Label status) {}

  FilterWavesDialog(Shell parent, GpuSession session, Overview overview) {
    super(parent);
    this.session = session;
    this.overview = overview;
  }

  @Override
  protected void configureShell(Shell shell) {
    super.configureShell(shell);
    shell.setText("Filter Waves");
    HelpContexts.attach(shell, "filterWaves");
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    var area = new Composite((Composite) super.createDialogArea(parent), SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(area);
    GridLayoutFactory.fillDefaults().numColumns(2).applyTo(area);
    WaveFilter filter = overview.arrangement().filter();
    List<AgentId> gpus = overview.agents().stream().map(Agent::id).toList();
    widgets =
        new Widgets(
            field(area, "&Expression:", filter.condition(), "such as sum < 0"),
            field(area, "&Workgroups:", filter.workgroups().toString(), "such as 4-7 or *,3"),
            choice(
                area,
                "&State:",
                STATES.stream().map(WaveFilter.State::label),
                filter.state() == null ? -1 : filter.state().ordinal()),
            choice(
                area,
                "&GPU:",
                overview.agents().stream().map(agent -> agent.id() + ": " + agent.name()),
                filter.gpu() == null ? -1 : gpus.indexOf(filter.gpu())),
            new Label(area, SWT.WRAP));
    widgets.status().setText(HELP);
    GridDataFactory.fillDefaults()
        .span(2, 1)
        .hint(
            convertWidthInCharsToPixels(WIDTH_CHARACTERS),
            convertHeightInCharsToPixels(STATUS_LINES))
        .applyTo(widgets.status());
    return area.getParent();
  }

  private static Text field(Composite area, String label, String text, String hint) {
    new Label(area, SWT.NONE).setText(label);
    var field = new Text(area, SWT.BORDER);
    field.setText(text);
    field.setMessage(hint);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(field);
    return field;
  }

  /** The items follow "any", which is chosen by -1. */
  private static Combo choice(Composite area, String label, Stream<String> items, int chosen) {
    new Label(area, SWT.NONE).setText(label);
    var combo = new Combo(area, SWT.READ_ONLY);
    combo.add("any");
    items.forEach(combo::add);
    combo.select(chosen + 1);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(combo);
    return combo;
  }

  @Override
  protected void createButtonsForButtonBar(Composite parent) {
    createButton(parent, CLEAR_ID, "Show &All", false);
    super.createButtonsForButtonBar(parent);
  }

  @Override
  protected void buttonPressed(int button) {
    if (button == CLEAR_ID) {
      apply(WaveFilter.NONE);
    } else {
      super.buttonPressed(button);
    }
  }

  @Override
  protected void okPressed() {
    Widgets shown = Objects.requireNonNull(widgets);
    int gpu = shown.gpu().getSelectionIndex() - 1;
    int state = shown.state().getSelectionIndex() - 1;
    try {
      apply(
          new WaveFilter(
              gpu < 0 ? null : overview.agents().get(gpu).id(),
              GridFilter.parse(shown.workgroups().getText()),
              state < 0 ? null : STATES.get(state),
              shown.condition().getText().strip()));
    } catch (LanescopeException malformed) {
      finish(malformed);
    }
  }

  private void apply(WaveFilter filter) {
    Display display = getShell().getDisplay();
    session
        .engine()
        .arrange(overview.arrangement().withFilter(filter))
        .whenComplete((_, failure) -> display.asyncExec(() -> finish(failure)));
  }

  private void finish(@Nullable Throwable failure) {
    if (failure == null) {
      close();
    } else if (getShell() != null) {
      Objects.requireNonNull(widgets)
          .status()
          .setText(LegacyActionTools.escapeMnemonics(Wire.sentenceOf(failure)));
    }
  }
}
