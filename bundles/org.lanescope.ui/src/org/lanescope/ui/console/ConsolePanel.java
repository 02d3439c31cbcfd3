package org.lanescope.ui.console;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.lanescope.core.Focus;
import org.lanescope.dsf.FocusedWave;
import org.lanescope.dsf.FullNames;
import org.lanescope.dsf.GpuSession;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.EngineEvents;
import org.lanescope.ui.presentation.Scheduler;
import org.lanescope.ui.presentation.console.Prompt;
import org.lanescope.ui.views.ViewScheduler;
import org.lanescope.ui.views.ViewSettings;
import org.lanescope.ui.widgets.Controls;
import org.lanescope.ui.widgets.Hue;

/** A transcript above a line to type in. Tab completes, and the arrows recall. */
final class ConsolePanel extends Composite implements Prompt.Terminal {
  private static final int MOST_CHARACTERS = 1 << 19;
  private static final int MARGIN = 4;

  private final GpuSession session;
  private final StyledText transcript;
  private final Label label;
  private final Text input;
  private final Prompt prompt;

  private record Adapted(GpuSession session) implements Prompt.Debuggee {
    @Override
    public Engine engine() {
      return session.engine();
    }

    @Override
    public Optional<Focus> focus() {
      return session.focus().map(FocusedWave::focus);
    }

    @Override
    public CompletableFuture<Void> focusOn(Focus focus) {
      return session.focusOn(focus);
    }
  }

  ConsolePanel(Composite parent, GpuSession session) {
    super(parent, SWT.NONE);
    this.session = session;
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(MARGIN, 0).applyTo(this);
    transcript = new StyledText(this, SWT.READ_ONLY | SWT.MULTI | SWT.WRAP | SWT.V_SCROLL);
    transcript.setAlwaysShowScrollBars(false);
    transcript.setMargins(MARGIN, MARGIN / 2, MARGIN, MARGIN / 2);
    GridDataFactory.fillDefaults().span(2, 1).grab(true, true).applyTo(transcript);
    Controls.name(transcript, "console.transcript", "Console output");
    label = new Label(this, SWT.NONE);
    GridDataFactory.swtDefaults().indent(MARGIN, 0).applyTo(label);
    input = new Text(this, SWT.SINGLE | SWT.BORDER);
    input.setMessage("Type a command, or help. Tab completes.");
    GridDataFactory.fillDefaults().grab(true, false).applyTo(input);
    Controls.name(input, "console.input", "Console command");

    Scheduler scheduler = new ViewScheduler(this);
    prompt = new Prompt(scheduler, new Adapted(session), this, ViewSettings.named("console"));
    input.addListener(SWT.DefaultSelection, _ -> submit());
    input.addListener(SWT.KeyDown, this::recall);
    input.addListener(SWT.Traverse, this::complete);
    transcript.addListener(SWT.KeyDown, this::passToInput);
    GpuSession.Listener listener = change -> scheduler.onUi(() -> follow(change));
    session.addListener(listener);
    addDisposeListener(_ -> session.removeListener(listener));
    Hue.onThemeChange(this, this::dress);
    dress();
    follow(GpuSession.Change.STOPPED);
  }

  @Override
  public boolean setFocus() {
    return input.setFocus();
  }

  @Override
  public void print(Prompt.Voice voice, String lines) {
    int start = transcript.getCharCount();
    transcript.append((start == 0 ? "" : "\n") + lines);
    Hue ink =
        switch (voice) {
          case COMMAND -> Hue.FOCUS;
          case ANSWER -> Hue.TEXT;
          case NOTICE -> Hue.DIM;
          case ERROR -> Hue.ALARM;
        };
    int end = transcript.getCharCount();
    transcript.setStyleRange(new StyleRange(start, end - start, ink.color(), null));
    if (end > MOST_CHARACTERS) {
      int firstKept = transcript.getLineAtOffset(end - MOST_CHARACTERS / 2);
      transcript.replaceTextRange(0, transcript.getOffsetAtLine(firstKept), "");
    }
    transcript.setSelection(transcript.getCharCount());
  }

  @Override
  public String typed() {
    return input.getText().substring(0, input.getCaretPosition());
  }

  @Override
  public void retype(String text) {
    input.setText(text + input.getText().substring(input.getCaretPosition()));
    input.setSelection(text.length());
  }

  private void submit() {
    prompt.submit(input.getText());
    input.setText("");
  }

  /** In a terminal one clicks anywhere and types, and the transcript would swallow that. */
  private void passToInput(Event key) {
    boolean shortcut = (key.stateMask & (SWT.CTRL | SWT.ALT | SWT.COMMAND)) != 0;
    if (!shortcut && !Character.isISOControl(key.character)) {
      input.setFocus();
      input.setSelection(input.getCharCount());
      input.insert(String.valueOf(key.character));
    }
  }

  private void recall(Event key) {
    if (key.keyCode == SWT.ARROW_UP || key.keyCode == SWT.ARROW_DOWN) {
      String typed = input.getText();
      input.setText(key.keyCode == SWT.ARROW_UP ? prompt.older(typed) : prompt.newer(typed));
      input.setSelection(input.getCharCount());
      key.doit = false;
    }
  }

  /** Shift+Tab still leaves the line. */
  private void complete(Event key) {
    if (key.detail == SWT.TRAVERSE_TAB_NEXT) {
      key.detail = SWT.TRAVERSE_NONE;
      key.doit = true;
      prompt.complete();
    }
  }

  private void follow(GpuSession.Change change) {
    if (change == GpuSession.Change.STOPPED) {
      session.lastStop().ifPresent(stopped -> print(Prompt.Voice.NOTICE, describe(stopped)));
    } else if (change == GpuSession.Change.ENDED) {
      print(Prompt.Voice.NOTICE, "The debug session has ended.");
    }
    if (!label.getText().equals(prompt.label())) {
      label.setText(prompt.label());
      layout();
    }
  }

  private static String describe(EngineEvents.Stopped stopped) {
    String place =
        Optional.ofNullable(stopped.focused())
            .flatMap(wave -> wave.stack().frames().stream().findFirst())
            .map(frame -> " in " + FullNames.of(frame.location().toString()))
            .orElse("");
    return "Stopped" + place + ": " + stopped.stop().description();
  }

  private void dress() {
    Font font = JFaceResources.getFont(IDebugUIConstants.PREF_CONSOLE_FONT);
    transcript.setFont(font);
    label.setFont(font);
    input.setFont(font);
    transcript.setBackground(Hue.BACKGROUND.color());
  }
}
