package org.lanescope.hsa.ui;

import java.util.EnumMap;
import java.util.Map;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;
import org.lanescope.hsa.AgentOption;
import org.lanescope.hsa.AgentOptions;
import org.lanescope.hsa.HsaSettings;

/** The controls for {@code ROCM_DEBUG_AGENT_OPTIONS}. */
final class OptionsGroup {
  private static final String DEFAULT_LEVEL = "default";

  private final Map<AgentOption, Button> switches = new EnumMap<>(AgentOption.class);
  private final Edits edits;
  private final Text output;
  private final Text folder;
  private final Combo level;

  OptionsGroup(CTabFolder pages, Edits edits) {
    this.edits = edits;
    Composite group = Controls.page(pages, "Agent Options", 2);
    for (AgentOption option : AgentOption.values()) {
      if (option.argument() == AgentOption.Argument.NONE) {
        addSwitch(group, option);
        Controls.note(group).setText(option.description());
      }
    }
    addSwitch(group, AgentOption.SAVE_CODE_OBJECTS);
    folder =
        Controls.field(
            group, "hsa.codeObjects", "Folder; the working directory if empty", edits::typed);
    Controls.label(group, AgentOption.OUTPUT.flag());
    output =
        Controls.field(
            group, "hsa.output", "File for the report; the Console if empty", edits::typed);
    Controls.label(group, AgentOption.LOG_LEVEL.flag());
    level = new Combo(group, SWT.READ_ONLY);
    level.add(DEFAULT_LEVEL);
    AgentOption.LOG_LEVELS.forEach(level::add);
    level.setToolTipText(AgentOption.LOG_LEVEL.description());
    level.addListener(
        SWT.Selection,
        _ ->
            set(
                AgentOption.LOG_LEVEL,
                level.getText().equals(DEFAULT_LEVEL) ? null : level.getText()));
  }

  private void addSwitch(Composite group, AgentOption option) {
    switches.put(option, Controls.check(group, option.flag(), on -> set(option, on ? "" : null)));
  }

  private void set(AgentOption option, @Nullable String value) {
    edits.change(settings -> settings.with(settings.agentOptions().with(option, value)));
  }

  /** An option that the installed agent lacks can be turned off, but not on. */
  void show(HsaSettings settings) {
    AgentOptions options = settings.agentOptions();
    boolean on = settings.usesAgent();
    switches.forEach(
        (option, button) -> {
          boolean supported = edits.installed().map(agent -> agent.supports(option)).orElse(true);
          button.setSelection(options.has(option));
          button.setEnabled(on && (supported || options.has(option)));
          button.setToolTipText(
              supported
                  ? option.description()
                  : "The installed agent lacks this; it came with " + option.since());
        });
    output.setText(options.valueOf(AgentOption.OUTPUT).orElse(""));
    output.setEnabled(on);
    folder.setText(options.valueOf(AgentOption.SAVE_CODE_OBJECTS).orElse(""));
    folder.setEnabled(on && options.has(AgentOption.SAVE_CODE_OBJECTS));
    level.select(
        options.valueOf(AgentOption.LOG_LEVEL).map(AgentOption.LOG_LEVELS::indexOf).orElse(-1) + 1);
    level.setEnabled(on);
  }

  /**
   * The options with the typed paths.
   *
   * @throws IllegalArgumentException for a path that the agent cannot take
   */
  AgentOptions withPaths(AgentOptions options) {
    String file = output.getText().strip();
    return options
        .with(AgentOption.OUTPUT, file.isEmpty() ? null : file)
        .with(
            AgentOption.SAVE_CODE_OBJECTS,
            options.has(AgentOption.SAVE_CODE_OBJECTS) ? folder.getText().strip() : null);
  }
}
